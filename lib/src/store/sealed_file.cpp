#include "store/sealed_file.hpp"

#include <pursuit/errors.hpp>

#include <boost/endian/conversion.hpp>
#include <fmt/format.h>
#include <zlib.h>

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <bit>
#include <cerrno>
#include <limits>
#include <system_error>

namespace pursuit::detail::store {
namespace {

constexpr std::string_view signature = "PURSUIT";
constexpr std::size_t format_version = 1;
constexpr std::size_t opening_size = 12;
constexpr std::size_t closing_size = 12;
constexpr std::size_t piece_size = std::size_t{1} << 20;

const unsigned char* unsigned_data(std::string_view bytes) {
    return reinterpret_cast<const unsigned char*>(bytes.data());
}

template <class Integer> std::string little_endian(Integer value) {
    boost::endian::native_to_little_inplace(value);
    return {reinterpret_cast<const char*>(&value), sizeof value};
}

std::uint32_t extend_checksum(std::uint32_t checksum, std::string_view bytes) {
    return static_cast<std::uint32_t>(crc32_z(checksum, unsigned_data(bytes), bytes.size()));
}

/// The letters alone might begin a line of graph6, but no text has the zero bytes of the version.
template <Kind Wanted> bool opens_as(std::string_view opening) {
    return opening.size() >= opening_size && opening.starts_with(signature) &&
           opening[signature.size()] == static_cast<char>(Wanted) && opening[opening_size - 1] == '\0';
}

}  // namespace

io::FileKind file_kind(Kind kind) {
    if (kind == Kind::table) return {"table", opens_as<Kind::table>};
    return {"certificate", opens_as<Kind::certificate>};
}

SealedWriter::SealedWriter(const std::filesystem::path& path, Kind kind)
    : path_(path), file_(path, file_kind(kind)) {
    pending_ = std::string(signature) + static_cast<char>(kind);
    number(format_version);
}

void SealedWriter::number(std::size_t value) {
    if (value > std::numeric_limits<std::uint32_t>::max())
        throw LimitExceeded(fmt::format("{}: the number {} is too large to store", path_.string(), value));
    bytes(little_endian(static_cast<std::uint32_t>(value)));
}

void SealedWriter::long_number(std::uint64_t value) {
    bytes(little_endian(value));
}

void SealedWriter::real(double value) {
    long_number(std::bit_cast<std::uint64_t>(value));
}

void SealedWriter::text(std::string_view value) {
    number(value.size());
    bytes(value);
}

void SealedWriter::bytes(std::string_view raw) {
    pending_ += raw;
    if (pending_.size() >= piece_size) flush();
}

void SealedWriter::require_room(double size) const {
    std::error_code error;
    const auto target = std::filesystem::weakly_canonical(std::filesystem::absolute(path_, error), error);
    if (std::filesystem::is_other(path_, error)) return;
    const auto room = static_cast<double>(std::filesystem::space(target.parent_path(), error).available);
    if (!error && size > room)
        throw WriteFailed(fmt::format("{}: cannot write: the table takes {:.0f} bytes, and the disk has room "
                                      "for {:.0f}",
                                      path_.string(), size, room));
}

void SealedWriter::flush() {
    checksum_ = extend_checksum(checksum_, pending_);
    length_ += pending_.size();
    file_.write(pending_);
    pending_.clear();
}

void SealedWriter::seal() {
    long_number(length_ + pending_.size() + closing_size);
    flush();
    file_.write(little_endian(checksum_));
    file_.commit();
}

SealedReader::SealedReader(const std::filesystem::path& path, const Budget& budget)
    : name_(path.string()), budget_(budget) {
    map();
    if (!signature.starts_with(content_.substr(0, signature.size())))
        refuse("not a table file or a certificate; the apps solve and cop-number write those with `save` and "
               "`certificate`");
    if (content_.size() < opening_size + closing_size) refuse("the file is cut off; save or copy it again");
    kind_ = static_cast<Kind>(bytes(signature.size() + 1).back());
    if (const std::size_t version = number(); version > format_version)
        refuse(fmt::format("the file is of format version {}, newer than this program's {}; use a newer "
                           "pursuit, or save it again",
                           version, format_version));
    else if (version == 0 || (kind_ != Kind::table && kind_ != Kind::certificate))
        damaged("its kind or version is unknown");
}

void SealedReader::map() {
    std::error_code error;
    if (std::filesystem::is_other(name_, error)) refuse("a pipe or a device cannot be mapped; name a file");
    const auto size = static_cast<std::size_t>(std::filesystem::file_size(name_, error));
    if (error) refuse("cannot read: " + error.message());
    if (size == 0) refuse("the file is empty, perhaps cut off; save or copy it again");

    const int descriptor = ::open(name_.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) refuse("cannot read: " + std::generic_category().message(errno));
    // Asked again of the open file, since a writer may have renamed another into its place meanwhile.
    const auto length = static_cast<std::size_t>(::lseek(descriptor, 0, SEEK_END));
    void* const start = ::mmap(nullptr, length, PROT_READ, MAP_SHARED, descriptor, 0);
    const int failure = errno;
    ::close(descriptor);
    if (start == MAP_FAILED && failure == ENOMEM)
        throw LimitExceeded(Limit::memory,
                            fmt::format("{}: no address space is left to map its {} bytes", name_, length));
    if (start == MAP_FAILED) refuse("cannot read: " + std::generic_category().message(failure));
    mapping_.reset(static_cast<const char*>(start),
                   [start, length](const char*) { ::munmap(start, length); });
    content_ = {mapping_.get(), length};
}

void SealedReader::unseal(Kind wanted) {
    const unsigned char* closing = unsigned_data(content_) + content_.size() - closing_size;
    if (boost::endian::load_little_u64(closing) != content_.size())
        refuse(fmt::format("the file is cut off after {} bytes, or its end is damaged; save or copy it again",
                           content_.size()));
    const std::string_view sealed = content_.substr(0, content_.size() - 4);
    std::uint32_t checksum = 0;
    for (std::size_t at = 0; at < sealed.size(); at += piece_size) {
        budget_.check();
        checksum = extend_checksum(checksum, sealed.substr(at, piece_size));
    }
    if (boost::endian::load_little_u32(closing + 8) != checksum)
        refuse("the file is damaged: its checksum does not match; save or copy it again");
    if (kind_ != wanted)
        refuse(wanted == Kind::table
                   ? "a certificate, not a table file; the app solve writes a table with `save`"
                   : "a table file, not a certificate");
    content_.remove_suffix(closing_size);
}

std::size_t SealedReader::number() {
    budget_.spend();
    return boost::endian::load_little_u32(unsigned_data(bytes(4)));
}

std::size_t SealedReader::number_below(std::size_t bound, std::string_view what) {
    const std::size_t value = number();
    if (value >= bound) damaged(fmt::format("there is no {} {}", what, value));
    return value;
}

double SealedReader::real() {
    return std::bit_cast<double>(boost::endian::load_little_u64(unsigned_data(bytes(8))));
}

std::string SealedReader::text() {
    return std::string(bytes(number()));
}

std::string_view SealedReader::bytes(std::size_t size) {
    require(static_cast<double>(size));
    offset_ += size;
    return content_.substr(offset_ - size, size);
}

std::size_t SealedReader::count(std::size_t item_size) {
    const std::size_t items = number();
    const double stored = static_cast<double>(items) * static_cast<double>(item_size);
    require(stored);
    constexpr double growth = 4;  // no item takes more in memory than this many times its bytes here
    budget_.require(growth * stored, "reading the file");
    return items;
}

void SealedReader::require(double size) const {
    if (size > static_cast<double>(content_.size() - offset_)) damaged("it promises more than it holds");
}

void SealedReader::require_end() const {
    if (offset_ != content_.size()) damaged("it holds more than it should");
}

void SealedReader::damaged(std::string_view cause) const {
    refuse(fmt::format("the file is damaged near byte {}: {}; save it again", offset_, cause));
}

void SealedReader::refuse(std::string_view cause) const {
    throw InvalidInput(fmt::format("{}: {}", name_, cause));
}

}  // namespace pursuit::detail::store
