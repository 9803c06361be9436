// Compressed input gives what the plain input gives, or an error: never fewer graphs, or fewer edges.
#include "io/pipe.hpp"
#include "io/reading.hpp"

#include <pursuit/census_io.hpp>

#include <archive.h>
#include <archive_entry.h>

#include <array>
#include <sstream>

using namespace pursuit;

namespace {

constexpr std::array methods{"gzip", "xz", "bzip2", "zstd"};

using Files = std::vector<std::pair<std::string, std::string>>;

std::string packed(const char* format, const char* method, const Files& files) {
    std::string bytes(1 << 20, '\0');
    std::size_t length = 0;
    const std::unique_ptr<archive, int (*)(archive*)> writer(archive_write_new(), archive_write_free);
    if (method != nullptr) archive_write_add_filter_by_name(writer.get(), method);
    archive_write_set_format_by_name(writer.get(), format);
    archive_write_set_bytes_per_block(writer.get(), 0);
    archive_write_open_memory(writer.get(), bytes.data(), bytes.size(), &length);
    for (const auto& [name, text] : files) {
        const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                             archive_entry_free);
        archive_entry_set_filetype(entry.get(), AE_IFREG);
        archive_entry_set_pathname(entry.get(), name.c_str());
        archive_entry_set_size(entry.get(), std::ssize(text));
        archive_write_header(writer.get(), entry.get());
        archive_write_data(writer.get(), text.data(), text.size());
    }
    BOOST_TEST_REQUIRE(archive_write_close(writer.get()) == ARCHIVE_OK);
    return bytes.substr(0, length);
}

std::string compressed(const char* method, const std::string& text) {
    return packed("raw", method, {{"", text}});
}

}  // namespace

BOOST_AUTO_TEST_SUITE(compression)

BOOST_AUTO_TEST_CASE(every_method_is_read_joined_and_byte_by_byte_from_a_pipe) {
    for (const char* method : methods) {
        test::PiecewiseBuffer pipe(compressed(method, "A_\nB") + compressed(method, "g\n"), 1);
        std::istream stream(&pipe);
        BOOST_TEST(
            test::outcome_of([&](const io::ReadOptions& options) { return io::Reader(stream, "f", options); },
                             {}) == "0-1 | 0-1 1-2");
        test::expect(compressed(method, ""), "");
    }
}

BOOST_AUTO_TEST_CASE(the_suffix_under_the_compression_names_the_format) {
    BOOST_TEST(test::outcome_of_file("star.adjlist.gz", compressed("gzip", "1 2 3\n")) == "1-2 1-3");
}

BOOST_AUTO_TEST_CASE(blocks_of_lines_are_unpacked_too) {
    const std::string text = test::repeated("IheA@GUAo\n", 30'000);
    auto reader = io::Reader::from_text(compressed("zstd", text));
    std::string joined;
    for (io::detail::LineBlock block; reader.next_block(block);) joined += block.text;
    BOOST_TEST((joined == text));
}

BOOST_AUTO_TEST_CASE(a_cut_anywhere_but_at_a_seam_is_an_error) {
    for (const char* method : methods) {
        const std::string first = compressed(method, "1 2\n2 3\n");
        const std::string both = first + compressed(method, "3 4\n4 5\n");
        for (std::size_t length = 3; length < both.size(); ++length)
            test::expect(both.substr(0, length), length == first.size() ? "1-2 2-3"
                                                 : length < 14          ? "invalid: ..."
                                                               : "invalid: f: ...cut off or damaged...");
    }
}

BOOST_AUTO_TEST_CASE(an_archive_of_one_file_is_that_file) {
    const Files star{{"__MACOSX/._star.adjlist", "x"}, {"data/star.adjlist", "1 2 3\n"}};
    for (const std::string& bytes : {packed("zip", nullptr, star), packed("ustar", nullptr, star),
                                     packed("ustar", "gzip", star), packed("ustar", "xz", star)})
        test::expect(bytes, "1-2 1-3");
    test::edit(packed("zip", nullptr, {{"a.g6", "A_\n"}, {"b.g6", "Bw\n"}}), "unpack it", "A_\n", "0-1");
}

BOOST_AUTO_TEST_CASE(a_flipped_bit_never_changes_a_stream_even_if_bad_lines_are_skipped) {
    const std::string text = "Bw\nC~\nCr\nDQo\nDhc\nEhEG\nIheA@GUAo\n";
    // libarchive writes zstd without a checksum, and its own tool with one, as here.
    const std::string zstd =
        std::string("\x28\xB5\x2F\xFD\x04\x58\x01\x01\x00", 9) + text + std::string("\xD0\x24\xE1\x67", 4);
    const auto graphs_of = [](const std::string& bytes) {
        std::ostringstream kept;
        io::pick(io::Reader::from_text(bytes, "f", {.format = io::Format::graph6}), kept,
                 {.stream = {.skip_bad = [](const std::string&) {}}}, {.threads = 1});
        return kept.str();
    };
    for (const std::string& whole :
         {compressed("gzip", text), compressed("xz", text), compressed("bzip2", text), zstd,
          packed("zip", nullptr, {{"a.g6", text}}), packed("ustar", "gzip", {{"a.g6", text}}),
          compressed("gzip", text.substr(0, 9)) + compressed("gzip", text.substr(9))}) {
        BOOST_TEST(graphs_of(whole) == text);
        std::size_t refused = 0;
        for (std::size_t bit = 0; bit < 8 * whole.size(); bit += 3) {
            std::string bytes = whole;
            bytes[bit / 8] = static_cast<char>(bytes[bit / 8] ^ (1 << bit % 8));
            try {
                const std::string found = graphs_of(bytes);
                BOOST_TEST(found == text, "bit " << bit << " of " << whole.size() << " bytes");
            } catch (const InvalidInput&) {
                ++refused;
            }
        }
        BOOST_TEST(refused > whole.size() / 2);
    }
}

BOOST_AUTO_TEST_CASE(a_bomb_is_refused_and_no_caller_can_take_that_for_the_end) {
    const std::string member = compressed("zstd", test::repeated(std::string(1023, '#') + "\n", 1024));
    test::PiecewiseBuffer pipe([&](std::size_t) { return std::string(member); });
    std::istream stream(&pipe);
    io::Reader reader(stream, "f", {.format = io::Format::graph6});
    BOOST_CHECK_THROW(reader.next(), LimitExceeded);
    BOOST_TEST(pipe.given <= 66U);
    BOOST_CHECK_THROW(reader.next(), InvalidInput);
}

BOOST_AUTO_TEST_SUITE_END()
