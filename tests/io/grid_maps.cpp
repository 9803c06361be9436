// Mazes and MovingAI maps, and the comments that look like them.
#include "io/reading.hpp"

#include <pursuit/families.hpp>

#include <boost/algorithm/string/replace.hpp>

using pursuit::test::edit;
using pursuit::test::expect;
using pursuit::test::follow;

BOOST_AUTO_TEST_SUITE(grid_maps)

BOOST_AUTO_TEST_CASE(open_cells_are_joined_four_ways_and_named_by_row_and_column) {
    for (const char* text :
         {"#..\n.#.\n", "2 3\r\n#..\r\n\r\n.#.", "3 2\n#..\n.#.\n", "# a small maze\n\n  #..\n  .#. \n\n",
          "# . .\n. # .\n", "type octile\nheight 2\nwidth 3\nmap\n@.G\nST.\n"})
        expect(text, "0,1-0,2 0,2-1,2 1,0");
    BOOST_TEST(
        (pursuit::io::parse_board("....\n....\n....\n").board == pursuit::family_member("grid:3,4").board));
}

BOOST_AUTO_TEST_CASE(starts_blanks_and_titles_are_known) {
    expect("#S.\n##E\n", "0,1-0,2 0,2-1,2");
    expect("####\n#  #\n####\n", "1,1-1,2");
    expect("Level one\n###\n#.#\n###\n", "1,1");
}

BOOST_AUTO_TEST_CASE(other_marks_need_the_walls_named) {
    for (const std::string wall : {"%", "*", "X", "█"}) {
        const std::string maze = boost::replace_all_copy(std::string("#..\n##.\n"), "#", wall);
        edit(maze, "`walls`", maze, "0,1-0,2 0,2-1,2", {.walls = wall});
    }
    for (const char* text : {"2 3\n1 0 0\n1 1 0\n", "100\n110\n", "1,0,0\n1,1,0\n"})
        follow(text, "walls=1", "0,1-0,2 0,2-1,2");
    follow("111\n101\n111\n", "walls=1", "1,1");
    follow("111\n101\n111\n", "format=matrix", "0-1 0-2 1-2");
    follow("011\n001\n", "walls=0", "0,1-0,2 0,2-1,2");
}

BOOST_AUTO_TEST_CASE(diagonals_make_a_king_s_graph) {
    BOOST_TEST((pursuit::io::parse_board("....\n....\n....\n", "f", {.diagonals = true}).board ==
                pursuit::family_member("king:3,4").board));
}

BOOST_AUTO_TEST_CASE(a_map_is_one_rectangle_of_its_stated_size) {
    expect("#..\n.#.\n..\n", "invalid: f: line 3: the row has 2 cells...");
    for (const char* text :
         {"3 4\n####\n#..#\n####\n1 1\n1 2\n", "####\n#. #\n####\n1 1\n1 2\n", "3 4\n####\n#TJ#\n####\n"})
        expect(text, "invalid: f: line ...walls...");
    edit("####\n#..#\n####\n1 1 1 2\n", "remove what is no part", "####\n#..#\n####\n", "1,1-1,2");
    expect("3 3\n#..\n.#.\n", "invalid: f: line 1: ...cut off?");
    expect("#..\n.#.\n\n...\n", "invalid: f: line 4: more rows follow a blank line...");
    expect("type octile\nheight 99999999999\nwidth 2\nmap\n..\n", "invalid: f: line 3: ...cut off?");
}

BOOST_AUTO_TEST_CASE(comments_and_dotted_labels_are_no_maze) {
    for (const char* text :
         {"#####\n# a #\n#####\n1 2 0.5\n", "1 2\n# x\n", "1 2\n#\n# ...\n", "# ....\n1 2\n"})
        expect(text, "1-2");
    expect("a. b.\nb. c.\n", "a.-b. b.-c.");
}

BOOST_AUTO_TEST_SUITE_END()
