// Writing a file so that it appears whole or not at all. Part of pursuit::io.
#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

namespace pursuit::io {

/// A kind of file that replaces no file of another kind.
struct FileKind {
    std::string_view name;                         ///< For messages, such as "proof".
    bool (*opens_with)(std::string_view opening);  ///< Given up to 256 bytes from the start of a file.
};

/// Writes to a temporary file, which takes the place of `path` on `commit`. Until then an earlier file is
/// unharmed, whatever happens. A symbolic link is followed, even if its file is yet to be made. A device, a
/// pipe, or an open descriptor such as /dev/stdout is written directly.
/// A failure to write throws WriteFailed.
class AtomicFile {
public:
    /// With a `kind`, this and `commit` throw InvalidInput rather than replace a file that is neither empty
    /// nor of that kind.
    explicit AtomicFile(std::filesystem::path path, std::optional<FileKind> kind = {});
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;

    /// Removes the temporary file, unless it was committed.
    ~AtomicFile();

    /// Appends. Each call is a system call, so gather small pieces first.
    void write(std::string_view bytes);

    /// Waits for the bytes to reach the disk, and renames the file. Nothing may be written afterwards.
    void commit();

    /// The temporary file; empty if there is none. One process gets the same name for a path each time, if it
    /// is free, so a program that is about to be interrupted can know what to remove.
    const std::filesystem::path& temporary() const { return temporary_; }

private:
    void open_temporary();
    void require_own_kind() const;
    int checked(int result) const;
    [[noreturn]] void fail(int error) const;

    std::filesystem::path path_;
    std::filesystem::path target_;
    std::filesystem::path temporary_;
    std::optional<FileKind> kind_;
    int descriptor_ = -1;
};

/// Throws what an AtomicFile would throw at first, and leaves nothing behind: for asking before the work.
void check_target(const std::filesystem::path& path, std::optional<FileKind> kind = {});

/// Writes a whole file through an AtomicFile.
void write_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace pursuit::io
