// Undoes compression and archives, layer by layer, as each is told by its first bytes. gzip goes through
// zlib, since libarchive does not test its checksum; xz, bzip2, zstd, zip and tar go through libarchive. A
// small file can unpack to more than any memory holds, so the ratio of the two sizes has a limit.
#include "io/parsers.hpp"
#include "io/text.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/format.h>
#include <zlib.h>

#include <exception>
#include <utility>

namespace pursuit::io::detail {
namespace {

[[noreturn]] void refuse_damage(const std::string& name, const char* cause) {
    Place{name}.fail("the compressed data is cut off or damaged{}; copy or make the file again",
                     cause == nullptr ? "" : fmt::format(" ({})", lower_case(cause)));
}

class Gunzip {
public:
    Gunzip(Pull source, std::string name) : source_(std::move(source)), name_(std::move(name)) {
        constexpr int with_gzip_header = 16;
        if (inflateInit2(&stream_, MAX_WBITS + with_gzip_header) != Z_OK) throw std::bad_alloc();
    }
    Gunzip(const Gunzip&) = delete;
    Gunzip& operator=(const Gunzip&) = delete;
    ~Gunzip() { inflateEnd(&stream_); }

    std::size_t read(char* into, std::size_t room) {
        stream_.next_out = reinterpret_cast<Bytef*>(into);
        stream_.avail_out = static_cast<uInt>(room);
        while (stream_.avail_out == room) {
            // Members may be joined end to end, and padded with zeros.
            for (; !in_member_ && stream_.avail_in > 0 && *stream_.next_in == 0; ++stream_.next_in)
                --stream_.avail_in;
            in_member_ = in_member_ || stream_.avail_in > 0;
            const int status = inflate(&stream_, Z_NO_FLUSH);
            if (status == Z_STREAM_END) {
                inflateReset(&stream_);
                in_member_ = false;
            } else if (status == Z_BUF_ERROR) {
                stream_.next_in = reinterpret_cast<Bytef*>(piece_.data());
                stream_.avail_in = static_cast<uInt>(source_(piece_.data(), piece_.size()));
                if (stream_.avail_in == 0 && in_member_) refuse_damage(name_, nullptr);
                if (stream_.avail_in == 0) break;
            } else if (status != Z_OK) {
                refuse_damage(name_, stream_.msg);
            }
        }
        return room - stream_.avail_out;
    }

private:
    Pull source_;
    std::string name_;
    std::string piece_ = std::string(chunk, '\0');
    z_stream stream_{};
    bool in_member_ = false;
};

enum class Packing { none, gzip, stream, archive };

/// One layer of libarchive's: a compressed stream, or the one file of an archive.
class Unarchive {
public:
    std::string file;  ///< Its name in the archive.

    Unarchive(Pull source, std::string name, Packing packing)
        : source_(std::move(source)), name_(std::move(name)), is_stream_(packing == Packing::stream) {
        if (!archive_) throw std::bad_alloc();
        if (is_stream_)
            for (const auto support : {archive_read_support_filter_xz, archive_read_support_filter_bzip2,
                                       archive_read_support_filter_zstd, archive_read_support_format_raw,
                                       archive_read_support_format_empty})
                support(archive_.get());
        else
            for (const auto support : {archive_read_support_format_zip, archive_read_support_format_tar})
                support(archive_.get());
        checked(archive_read_open(archive_.get(), this, nullptr, supply, nullptr));
        if (is_stream_ && archive_filter_count(archive_.get()) < 2) refuse_damage(name_, nullptr);
        const auto first = next_file();
        if (!first && !is_stream_) Place{name_}.fail("the archive holds no file; make it again");
        file = first.value_or("");
        if (!first) finish();
    }

    std::size_t read(char* into, std::size_t room) {
        if (ended_) return 0;
        const auto count = static_cast<std::size_t>(checked(archive_read_data(archive_.get(), into, room)));
        // A damaged header may give a file no bytes, and then its checksum holds.
        if (!is_stream_ && !std::exchange(started_, true) && count == 0)
            refuse_damage(name_, "an empty file");
        if (count < room) finish();
        return count;
    }

private:
    Pull source_;
    std::string name_;
    bool is_stream_;
    std::string piece_ = std::string(chunk, '\0');
    std::exception_ptr source_error_;  ///< It must not be thrown through C.
    std::unique_ptr<archive, int (*)(archive*)> archive_{archive_read_new(), archive_read_free};
    la_int64_t received_ = 0;
    bool started_ = false;
    bool ended_ = false;

    static la_ssize_t supply(archive*, void* layer, const void** bytes) {
        auto& self = *static_cast<Unarchive*>(layer);
        try {
            const auto count = static_cast<la_ssize_t>(self.source_(self.piece_.data(), self.piece_.size()));
            self.received_ += count;
            *bytes = self.piece_.data();
            return count;
        } catch (...) {
            self.source_error_ = std::current_exception();
            return ARCHIVE_FATAL;
        }
    }

    la_ssize_t checked(la_ssize_t result) {
        if (source_error_) std::rethrow_exception(std::exchange(source_error_, nullptr));
        if (result < 0) refuse_damage(name_, archive_error_string(archive_.get()));
        return result;
    }

    /// Passes over folders, and the hidden files that macOS adds.
    std::optional<std::string> next_file() {
        for (archive_entry* entry = nullptr;;) {
            // A warning here is about a name that the locale cannot spell.
            const int status = archive_read_next_header(archive_.get(), &entry);
            if (checked(status == ARCHIVE_WARN ? ARCHIVE_OK : status) == ARCHIVE_EOF) return std::nullopt;
            const char* spelled = archive_entry_pathname(entry);
            std::string path = spelled == nullptr ? "" : spelled;
            if (path == "[Content_Types].xml" || path == "mimetype" || path.starts_with("_rels/") ||
                path.starts_with("docProps/") || path.starts_with("xl/"))
                Place{name_}.fail("this is a workbook, which is not read; save the sheet as CSV");
            const std::string_view base = std::string_view(path).substr(path.rfind('/') + 1);
            if (archive_entry_filetype(entry) == AE_IFREG && !base.starts_with("._") && base != ".DS_Store")
                return path;
        }
    }

    void finish() {
        ended_ = true;
        // Where joined files are cut inside the header of a later one, libarchive reports a clean end.
        if (is_stream_ && archive_filter_bytes(archive_.get(), -1) != received_)
            refuse_damage(name_, nullptr);
        if (const auto second = is_stream_ ? std::nullopt : next_file())
            Place{name_}.fail(
                "the archive holds several files, such as {} and {}; unpack it, and name those that you mean",
                excerpt(file), excerpt(*second));
        // The checksum of the layer around this one comes last.
        while (source_(piece_.data(), piece_.size()) > 0)
            if (is_stream_) refuse_damage(name_, nullptr);
    }
};

/// It waits for a line at most, so that a program which sends one graph gets its answer.
Packing packing_of(Input& input) {
    constexpr std::size_t tar_mark = 257;
    while (input.buffered().size() < 2 * tar_mark && input.buffered().find('\n') == std::string_view::npos)
        if (!input.fill()) break;
    const auto head = input.buffered();
    if (head.starts_with("\x1F\x8B")) return Packing::gzip;
    if (head.starts_with("\3757zXZ") || head.starts_with("\x28\xB5\x2F\xFD") || head.starts_with("P*M\x18") ||
        (head.starts_with("BZh") && head.size() > 3 && is_digit(head[3])))
        return Packing::stream;
    const bool tar =
        head.size() > tar_mark && head[tar_mark - 1] == '\0' && head.substr(tar_mark).starts_with("ustar");
    return tar || head.starts_with("PK\x03\x04") ? Packing::archive : Packing::none;
}

/// The bytes of `layer`, while they are in proportion to the `packed` bytes of the file.
template <class Layer>
Pull bounded(const std::shared_ptr<Layer>& layer, const std::shared_ptr<std::uint64_t>& packed,
             const std::string& name) {
    constexpr std::uint64_t most_expansion = 500;
    return [=, unpacked = std::uint64_t{0}, refused = false](char* into, std::size_t room) mutable {
        // Callers may skip a graph that is past a limit, but must not take the graphs so far for all.
        if (refused) Place{name}.fail("the rest is not unpacked, since it expands too far");
        const std::size_t count = layer->read(into, room);
        unpacked += count;
        refused = unpacked > chunk << 10 && unpacked / most_expansion > *packed;
        if (refused)
            Place{name}.exceed(fmt::format("the compressed data expands by more than the limit of {} times; "
                                           "if that is as it should be, unpack it first",
                                           most_expansion));
        return count;
    };
}

}  // namespace

std::optional<std::string> unpack(Input& input) {
    constexpr int most_layers = 3;
    const auto packed = std::make_shared<std::uint64_t>(0);
    std::optional<std::string> file;
    for (int depth = 0; depth < most_layers; ++depth) {
        const Packing packing = packing_of(input);
        if (packing == Packing::none) break;
        input.pass_through([&](Pull source) {
            if (depth == 0)
                source = [packed, source](char* into, std::size_t room) {
                    const std::size_t count = source(into, room);
                    *packed += count;
                    return count;
                };
            const std::string& name = input.name();
            if (packing == Packing::gzip)
                return bounded(std::make_shared<Gunzip>(std::move(source), name), packed, name);
            const auto layer = std::make_shared<Unarchive>(std::move(source), name, packing);
            if (packing == Packing::archive) file = layer->file;
            return bounded(layer, packed, name);
        });
    }
    return file;
}

}  // namespace pursuit::io::detail
