// A temporary file beside the target, fsync, and rename: POSIX makes the last step atomic. A program that is
// killed meanwhile leaves the target as it was, and a file whose name ends in ".partial".
#include <pursuit/atomic_file.hpp>
#include <pursuit/errors.hpp>

#include <fmt/format.h>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <charconv>
#include <fstream>
#include <optional>
#include <string>
#include <system_error>
#include <utility>

namespace pursuit::io {
namespace {

namespace fs = std::filesystem;

fs::path folder_of(const fs::path& file) {
    return file.has_parent_path() ? file.parent_path() : ".";
}

/// The descriptor of this process that a name such as /dev/fd/1 stands for.
std::optional<int> own_descriptor(const fs::path& file) {
    std::error_code missing;
    if (!fs::equivalent(folder_of(file), "/dev/fd", missing)) return {};
    const std::string name = file.filename();
    int descriptor = -1;
    std::from_chars(name.data(), name.data() + name.size(), descriptor);
    return descriptor;
}

}  // namespace

AtomicFile::AtomicFile(fs::path path, std::optional<FileKind> kind)
    : path_(std::move(path)), target_(path_), kind_(kind) {
    if (path_.empty()) throw WriteFailed("cannot write a file without a name");
    std::error_code error;
    const auto earlier = fs::status(path_, error);
    if (error && error != std::errc::no_such_file_or_directory) fail(error.value());

    while (!own_descriptor(target_) && fs::is_symlink(target_, error))
        target_ = folder_of(target_) / fs::read_symlink(target_, error);
    if (const auto open = own_descriptor(target_)) {
        // What the shell has opened goes on from where it is, and so `>> log` keeps the log.
        if ((checked(::fcntl(*open, F_GETFL)) & O_ACCMODE) == O_RDONLY) fail(EBADF);
        descriptor_ = checked(::fcntl(*open, F_DUPFD_CLOEXEC, 0));
        return;
    }
    if (exists(earlier) && !is_regular_file(earlier)) {
        // Renaming over a device or a pipe would replace it, and there is no earlier content to protect.
        descriptor_ = checked(::open(path_.c_str(), O_WRONLY | O_CLOEXEC));
        return;
    }
    // Renaming asks only the folder's permission, and would replace a file that was made read-only.
    if (exists(earlier)) checked(::access(target_.c_str(), W_OK));
    require_own_kind();
    open_temporary();
    if (exists(earlier)) ::fchmod(descriptor_, static_cast<mode_t>(earlier.permissions()));
}

void AtomicFile::open_temporary() {
    // The target's own name may be as long as a name can be, so only its hash is used.
    for (std::size_t mark = fs::hash_value(target_.filename()); descriptor_ < 0; ++mark) {
        const fs::path name =
            folder_of(target_) / fmt::format("pursuit-{}-{:08x}.partial", ::getpid(), mark & 0xFFFFFFFFU);
        descriptor_ = ::open(name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (descriptor_ >= 0) temporary_ = name;
        else if (errno != EEXIST) fail(errno);
    }
}

void AtomicFile::require_own_kind() const {
    std::error_code missing;
    if (!kind_ || !fs::is_regular_file(target_, missing) || fs::is_empty(target_, missing)) return;
    std::string opening(256, '\0');
    std::ifstream earlier(target_, std::ios::binary);
    earlier.read(opening.data(), std::ssize(opening));
    opening.resize(static_cast<std::size_t>(earlier.gcount()));
    if (!kind_->opens_with(opening))
        throw InvalidInput(
            fmt::format("{0}: this file is no {1}, and a {1} replaces only another; name a new "
                        "file, or delete this one first",
                        path_.string(), kind_->name));
}

AtomicFile::~AtomicFile() {
    if (descriptor_ >= 0) ::close(descriptor_);
    if (!temporary_.empty()) ::unlink(temporary_.c_str());
}

void AtomicFile::write(std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
        if (written >= 0) bytes.remove_prefix(static_cast<std::size_t>(written));
        else if (errno != EINTR) fail(errno);
    }
}

void AtomicFile::commit() {
    if (!temporary_.empty()) checked(::fsync(descriptor_));
    checked(::close(std::exchange(descriptor_, -1)));
    if (temporary_.empty()) return;
    require_own_kind();  // again, since a large file takes minutes
    checked(::rename(temporary_.c_str(), target_.c_str()));
    temporary_.clear();

    // The new name is safe once its folder is on the disk. Not every folder can be opened, or synced.
    descriptor_ = ::open(folder_of(target_).c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor_ >= 0 && ::fsync(descriptor_) != 0 && errno != EINVAL) fail(errno);
}

int AtomicFile::checked(int result) const {
    if (result < 0) fail(errno);
    return result;
}

void AtomicFile::fail(int error) const {
    throw WriteFailed(
        fmt::format("{}: cannot write: {}", path_.string(), std::generic_category().message(error)));
}

void check_target(const fs::path& path, std::optional<FileKind> kind) {
    // To open and close a pipe would tell its reader that the file is over.
    std::error_code missing;
    if (!fs::is_fifo(path, missing)) const AtomicFile trial(path, kind);
}

void write_file(const std::filesystem::path& path, std::string_view bytes) {
    AtomicFile file(path);
    file.write(bytes);
    file.commit();
}

}  // namespace pursuit::io
