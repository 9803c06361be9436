// A stored certificate proves its cop number, and no change to it proves another.
#include "files.hpp"
#include "games.hpp"

#include <pursuit/errors.hpp>
#include <pursuit/proof_file.hpp>

#include <boost/test/unit_test.hpp>

namespace proof_test {
namespace {

using namespace pursuit;

/// The graph of the first sample.
Board four_components() {
    std::vector<Edge> edges{{0, 10}, {11, 18}};
    std::size_t order = 0;
    for (const auto& [family, room] :
         {std::pair{"petersen", 11}, {"cycle:7", 8}, {"cycle:4", 4}, {"path:3", 3}}) {
        for (const auto& [from, to] : family_member(family).board.edges())
            edges.emplace_back(order + from, order + to);
        order += room;
    }
    for (auto& [from, to] : edges) {
        from = from * 7 % order;
        to = to * 7 % order;
    }
    return {order, edges};
}

}  // namespace

BOOST_AUTO_TEST_SUITE(certificates)

BOOST_AUTO_TEST_CASE(the_samples_of_version_1_prove_their_cop_numbers) {
    const io::CheckedFile parts = io::verify_file(sample("version-1.certificate"));
    BOOST_TEST((parts.kind == "certificate" && parts.graph.board == four_components()));
    BOOST_TEST((parts.verdict.right() && parts.claim == Claim{.lower = 8, .upper = 8}));
    const io::CheckedFile lazy = io::verify_file(sample("version-1-lazy.certificate"));
    BOOST_TEST((lazy.verdict.right() && lazy.rules == Rules{.movers = 1} &&
                lazy.claim == Claim{.lower = 2, .upper = 2}));
}

BOOST_AUTO_TEST_CASE(no_mended_change_to_a_byte_proves_a_false_bound) {
    const Folder folder;
    const std::string whole = bytes_of(sample("version-1.certificate"));
    std::size_t refuted = 0;
    for (std::size_t offset = 0; offset < whole.size() - closing_size; ++offset) {
        std::string bytes = whole;
        bytes[offset] ^= 1;
        put(folder / "proof", mended(bytes));
        io::CheckedFile changed;
        if (!message_of<InvalidInput>([&] {
                 changed = io::verify_file(folder / "proof", {.threads = 1});
             }).empty())
            continue;
        if (!changed.verdict.right()) ++refuted;
        else
            BOOST_TEST(
                (changed.claim == Claim{.lower = 8, .upper = 8} && changed.graph.board == four_components()));
    }
    BOOST_TEST(refuted > 196);  // the values of the 7-cycle alone
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace proof_test
