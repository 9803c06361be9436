// Table files keep what was saved, refuse what is damaged, and never harm an earlier file.
#include "files.hpp"
#include "game/solved.hpp"
#include "games.hpp"

#include <pursuit/atomic_file.hpp>
#include <pursuit/errors.hpp>
#include <pursuit/proof.hpp>
#include <pursuit/table_file.hpp>

#include <boost/test/unit_test.hpp>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace proof_test {
namespace {

using namespace pursuit;

bool same_values(const Solution& one, const Solution& other) {
    for (Position position : stored_positions(one))
        for (const Side side : {Side::cops, Side::robber}) {
            position.to_move = side;
            if (one.half_moves(position) != other.half_moves(position)) return false;
        }
    return true;
}

struct SavedTable {
    SavedTable() { io::save_table(path, graph, solution); }

    std::string refusal(const std::string& bytes) const {
        put(folder / "changed", bytes);
        return message_of<InvalidInput>([&] { io::load_table(folder / "changed"); });
    }

    Folder folder;
    std::string path = folder / "table";
    NamedBoard graph = family_member("cycle:5");
    Solution solution = solve(graph.board, {.cops = 2});
};

/// Gives every position one value, which no game need have.
struct ConstantValues final : detail::ValueTable {
    explicit ConstantValues(detail::Plies value) : plies(value) {}
    detail::Plies at(const detail::Team&, Vertex) const override { return plies; }
    detail::Plies plies;
};

/// Kills the process once it has a file of a megabyte open in a folder.
struct KillingValues final : detail::ValueTable {
    explicit KillingValues(std::string watched) : folder(std::move(watched)) {}
    detail::Plies at(const detail::Team& cops, Vertex robber) const override {
        if (cops[0] == 0 && robber == 0)
            for (const auto& file : std::filesystem::directory_iterator("/proc/self/fd"))
                if (read_symlink(file).string().starts_with(folder) && file.file_size() > 1'000'000)
                    std::raise(SIGKILL);
        return 0;
    }
    std::string folder;
};

template <class Values, class Argument>
Solution made_up(const Board& board, std::size_t cops, const Argument& argument) {
    const detail::Solved solved{detail::Game(board, {}, cops), std::make_shared<Values>(argument)};
    return Solution(std::make_shared<detail::Solved>(solved));
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(table_files, SavedTable)

BOOST_AUTO_TEST_CASE(every_variant_comes_back_with_its_rules_and_values) {
    for (const SmallGame& game : every_variant()) {
        BOOST_TEST_INFO_SCOPE(game.name);
        const Solution solved = game.solve(2);
        io::save_table(path, game.graph, solved);
        const Solution loaded = io::load_table(path).solution;
        BOOST_TEST((loaded.board() == game.graph.board && loaded.rules() == game.rules));
        BOOST_TEST(same_values(loaded, solved));
        BOOST_TEST((loaded.statistics() == solved.statistics()));
    }
}

BOOST_AUTO_TEST_CASE(the_graph_comes_back_as_its_user_knew_it) {
    graph.names = {"Zürich", "", "a b", "=1+1", std::string("x\0y", 3)};
    graph.coordinates = {{0, 0}, {-1.5, 2}, {0.1, 1e300}, {3, 4}, {5, 6}};
    graph.parameters = {{"p", 0.25}};
    graph.start = Position{{4, 1}, 3, Side::cops};
    io::save_table(path, graph, solution);
    const NamedBoard loaded = io::load_table(path).graph;
    BOOST_TEST(loaded.label == "cycle:5");
    BOOST_TEST(loaded.names == graph.names);
    BOOST_TEST((loaded.coordinates.at(1).x == -1.5 && loaded.coordinates.at(2).y == 1e300));
    BOOST_TEST((loaded.parameters.at(0).name == "p" && loaded.parameters.at(0).value == 0.25));
    BOOST_TEST((loaded.start == graph.start));
}

BOOST_AUTO_TEST_CASE(a_value_takes_the_fewest_bytes_that_hold_it) {
    const auto narrow = std::filesystem::file_size(path);
    for (const auto& [plies, width] : std::vector<std::pair<detail::Plies, std::size_t>>{
             {254, 1}, {detail::never, 1}, {255, 2}, {65'534, 2}, {65'535, 4}, {detail::never - 1, 4}}) {
        io::save_table(path, graph, made_up<ConstantValues>(graph.board, 2, plies));
        BOOST_TEST(std::filesystem::file_size(path) == narrow + (width - 1) * 75);
        BOOST_TEST(io::load_table(path).solution.detail().values->at({2, 4}, 3) == plies);
    }
}

BOOST_AUTO_TEST_CASE(the_graph_without_vertices_has_a_table) {
    io::save_table(path, {}, solve(Board()));
    BOOST_TEST(verify(io::load_table(path).solution).right());
}

BOOST_AUTO_TEST_CASE(the_sample_of_version_1_loads_and_is_written_again_byte_for_byte) {
    const auto [named, loaded] = io::load_table(sample("version-1.table"));
    BOOST_TEST(named.label == "grid:3,4");
    BOOST_TEST(loaded.capture_time().rounds.value() == 2);
    io::save_table(path, named, solve(named.board, {.cops = 2}));
    BOOST_TEST((bytes_of(path) == bytes_of(sample("version-1.table"))));
}

BOOST_AUTO_TEST_CASE(a_file_cut_at_any_length_is_refused_as_cut_off) {
    const std::string whole = bytes_of(path);
    for (std::size_t length = 0; length < whole.size(); ++length)
        BOOST_TEST(says(refusal(whole.substr(0, length)), "cut off"), "at " << length);
}

BOOST_AUTO_TEST_CASE(a_change_to_any_byte_is_refused) {
    for (std::size_t offset = 0; offset < bytes_of(path).size(); ++offset) {
        std::string bytes = bytes_of(path);
        bytes[offset] ^= 0x10;
        const char* cause = offset < 7 ? "not a table" : offset >= 8 && offset < 12 ? "newer" : "damaged";
        BOOST_TEST(says(refusal(bytes), cause), "at " << offset);
    }
}

BOOST_AUTO_TEST_CASE(a_newer_version_is_refused_by_its_number) {
    std::string bytes = bytes_of(path);
    set_number(bytes, 8, 4, 2);
    BOOST_TEST(says(refusal(mended(bytes)), "version 2, newer"));
}

BOOST_AUTO_TEST_CASE(a_mended_change_to_any_byte_is_refused_or_refuted_or_leaves_a_true_table) {
    const std::string whole = bytes_of(path);
    for (std::size_t offset = 0; offset < whole.size() - closing_size; ++offset)
        for (const int flip : {0x01, 0x80}) {
            std::string bytes = whole;
            bytes[offset] = static_cast<char>(bytes[offset] ^ flip);
            if (!refusal(mended(bytes)).empty()) continue;
            const Solution loaded = io::load_table(folder / "changed").solution;
            const Solution truth = solve(loaded.board(), {.cops = loaded.cops(), .rules = loaded.rules()});
            BOOST_TEST(verify(loaded).right() == same_values(loaded, truth), "at " << offset);
        }
}

BOOST_AUTO_TEST_CASE(what_is_no_table_file_is_refused_with_the_cause) {
    const auto cause = [](const std::string& name) {
        return message_of<InvalidInput>([&] { io::load_table(name); });
    };
    BOOST_TEST(says(cause(folder / "missing"), "No such file"));
    BOOST_TEST(says(cause(folder / "."), "Is a directory"));
    BOOST_TEST(says(cause(sample("version-1.certificate")), "a certificate, not a table"));
    BOOST_TEST(says(refusal(mended(bytes_of(path) + "more")), "more than it should"));
}

BOOST_AUTO_TEST_CASE(a_loaded_table_outlives_the_replacement_of_its_file) {
    const Solution loaded = io::load_table(path).solution;
    io::save_table(path, graph, solve(graph.board, {.cops = 1}));
    BOOST_TEST(same_values(loaded, solution));
    BOOST_TEST(io::load_table(path).solution.cops() == 1);
}

BOOST_AUTO_TEST_CASE(a_save_that_fails_leaves_the_earlier_file_and_no_other) {
    const std::string earlier = bytes_of(path);
    const Solution larger = solve(graph.board, {.cops = 4});

    // A cap on the size of files makes a write fail half way, as a full disk does.
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit capped{100, usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &capped);
    const std::string failure = message_of<WriteFailed>([&] { io::save_table(path, graph, larger); });
    setrlimit(RLIMIT_FSIZE, &usual);
    std::signal(SIGXFSZ, handler);
    BOOST_TEST(says(failure, path + ": cannot write"));

    std::stop_source stop;
    stop.request_stop();
    BOOST_CHECK_THROW(io::save_table(path, graph, larger, stop.get_token()), Cancelled);
    BOOST_CHECK_THROW(io::save_table(path, family_member("path:5"), larger), InvalidInput);
    BOOST_TEST((bytes_of(path) == earlier));
    BOOST_TEST(folder.files() == 1);
}

BOOST_AUTO_TEST_CASE(a_kill_in_the_middle_of_a_save_leaves_the_earlier_file) {
    const std::string earlier = bytes_of(path);
    const NamedBoard large = family_member("cycle:150");
    const Solution fatal = made_up<KillingValues>(large.board, 2, folder / "");
    const pid_t child = fork();
    if (child == 0)
        std::_Exit(message_of<std::exception>([&] { io::save_table(path, large, fatal); }).empty() ? 0 : 1);
    int status = 0;
    waitpid(child, &status, 0);
    BOOST_TEST((WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL));
    BOOST_TEST((bytes_of(path) == earlier));
    BOOST_TEST(folder.files() == 2);  // and the partial one, under a name of its own
}

BOOST_AUTO_TEST_CASE(a_table_larger_than_the_disk_is_refused_before_it_is_read) {
    const NamedBoard large = family_member("cycle:1000");
    const auto save = [&] { io::save_table(path, large, made_up<ConstantValues>(large.board, 6, 0U)); };
    BOOST_TEST(says(message_of<WriteFailed>(save), "the disk has room for"));
}

BOOST_AUTO_TEST_CASE(a_replaced_file_keeps_its_link_and_its_permissions) {
    using std::filesystem::perms;
    std::filesystem::permissions(path, perms::owner_read | perms::owner_write);
    std::filesystem::create_symlink(path, folder / "link");
    io::write_file(folder / "link", "new");
    BOOST_TEST(std::filesystem::is_symlink(folder / "link"));
    BOOST_TEST(bytes_of(path) == "new");
    BOOST_TEST((std::filesystem::status(path).permissions() == (perms::owner_read | perms::owner_write)));
    BOOST_CHECK_THROW(io::write_file(folder / "no/such/folder", ""), WriteFailed);
    BOOST_CHECK_THROW(io::write_file(folder / ".", ""), WriteFailed);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace proof_test
