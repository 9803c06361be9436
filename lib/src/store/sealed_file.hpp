// The envelope of table files and certificates, and the numbers and texts inside it.
//
// A file opens with its kind and version, and closes with its own length and a CRC-32 of all before that.
// With both at the end, a file is written in one pass, and the length tells a cut from other damage.
#pragma once

#include <pursuit/atomic_file.hpp>
#include <pursuit/detail/budget.hpp>

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

namespace pursuit::detail::store {

enum class Kind : char { table = 'T', certificate = 'C' };

/// What a file of this kind may replace.
io::FileKind file_kind(Kind kind);

class SealedWriter {
public:
    SealedWriter(const std::filesystem::path& path, Kind kind);

    /// Four bytes. Throws LimitExceeded if they cannot hold it.
    void number(std::size_t value);
    void real(double value);
    void text(std::string_view value);
    void bytes(std::string_view raw);

    /// Throws WriteFailed if the disk has no room for `size` more bytes.
    void require_room(double size) const;

    /// Closes the envelope, and puts the file in its place.
    void seal();

private:
    void long_number(std::uint64_t value);
    void flush();

    std::filesystem::path path_;
    io::AtomicFile file_;
    std::string pending_;
    std::uint64_t length_ = 0;
    std::uint32_t checksum_ = 0;
};

/// A fault of the file throws InvalidInput, and nothing is read past the end, whatever the file says.
class SealedReader {
public:
    /// Maps the file, and checks its opening. The rest is not read until `unseal`.
    SealedReader(const std::filesystem::path& path, const Budget& budget);

    const Budget& budget() const { return budget_; }

    Kind kind() const { return kind_; }

    /// Checks the length, the checksum and the kind.
    void unseal(Kind wanted);

    std::size_t number();
    std::size_t number_below(std::size_t bound, std::string_view what);
    double real();
    std::string text();
    std::string_view bytes(std::size_t size);

    /// A number of items, each of which takes `item_size` bytes at least: safe to allocate for.
    std::size_t count(std::size_t item_size);

    void require(double size) const;
    void require_end() const;
    [[noreturn]] void damaged(std::string_view cause) const;

    /// Keeps what `bytes` returned valid.
    const std::shared_ptr<const char>& mapping() const { return mapping_; }

private:
    [[noreturn]] void refuse(std::string_view cause) const;
    void map();

    std::string name_;
    const Budget& budget_;
    std::shared_ptr<const char> mapping_;
    std::string_view content_;
    std::size_t offset_ = 0;
    Kind kind_ = Kind::table;
};

}  // namespace pursuit::detail::store
