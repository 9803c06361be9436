// The rows of the table. No slot may be named as a key of the apps' results is (n, m, cops, index, graph),
// since parameters become columns beside those.
#include "families/table.hpp"

#include <algorithm>
#include <cmath>

namespace pursuit::detail::families {
namespace {

using Numbers = std::span<const double>;

double less_than_first(double first) {
    return first - 1;
}

// A number past the limit on vertices is not worth factoring: its graph is refused for its size.
bool is_field_order(Numbers q) {
    return q[0] > real(max_vertices) || is_prime_power(static_cast<std::size_t>(q[0]));
}

bool shifts_fit(Numbers numbers) {
    const Numbers shifts = numbers.subspan(1);
    return std::fmod(numbers[0], real(shifts.size())) == 0 &&
           std::ranges::all_of(shifts, [&](double shift) { return shift != 0 && -shift < numbers[0]; });
}

template <class Whole> std::vector<Whole> after_first(const Call& call) {
    std::vector<Whole> rest;
    for (const double number : Numbers(call.numbers).subspan(1)) rest.push_back(static_cast<Whole>(number));
    return rest;
}

template <Plan (*generator)()> Plan named(const Call&) {
    return generator();
}

template <Plan (*generator)(std::size_t)> Plan of_one(const Call& call) {
    return generator(call[0]);
}

template <Plan (*generator)(std::size_t, std::size_t)> Plan of_two(const Call& call) {
    return generator(call[0], call[1]);
}

template <Product kind, Plan (*down)(std::size_t), Plan (*across)(std::size_t)>
Plan lattice(const Call& call) {
    return product(kind, down(call[0]), across(call[1]));
}

template <Product kind> Plan of_operands(const Call& call) {
    return product(kind, call.operands[0], call.operands[1]);
}

template <Plan (*operation)(const Plan&, const Plan&)> Plan of_both(const Call& call) {
    return operation(call.operands[0], call.operands[1]);
}

template <Plan (*edit)(const Plan&, Choice&)> Plan of_choice(const Call& call) {
    return edit(call.operands[0], *call.choice);
}

template <std::size_t order, std::int64_t... shifts> Plan lcf_code(const Call&) {
    return lcf(order, {shifts...});
}

template <std::size_t spokes, std::size_t step> Plan petersen_like(const Call&) {
    return generalized_petersen(spokes, step);
}

// clang-format off
std::vector<Definition> make_definitions() {
    using enum Arity;
    using enum Product;
    using enum Vertices;
    const Slot order{"order"};
    const std::vector<Slot> sides{{"rows"}, {"columns"}};
    const Condition prime_power{"Q must be a prime power", is_field_order};
    return {
        {"path", "a path", of_one<path>, {order}, ":9"},
        {"cycle", "a cycle", of_one<cycle>, {{"order", 3}}, ":11"},
        {"complete", "every two vertices joined", of_one<complete>, {order}, ":6"},
        {"complete-bipartite", "two sides, joined in every way", of_two<complete_bipartite>,
         {{"left"}, {"right"}}, ":3,4", square},
        {"star", "a hub and ORDER - 1 leaves", of_one<star>, {order}, ":6"},
        {"wheel", "a hub and a rim of ORDER - 1 vertices", of_one<wheel>, {{"order", 4}}, ":7"},
        {"tree", "a complete k-ary tree, with leaves HEIGHT steps from the root", of_two<complete_tree>,
         {{"arity"}, {"height", 0}}, ":2,3"},

        {"grid", "a board, with steps along rows and columns", lattice<cartesian, path, path>, sides, ":4,7", square},
        {"cylinder", "a grid whose rows are cycles", lattice<cartesian, path, cycle>,
         {{"rows"}, {"columns", 3}}, ":3,8", square},
        {"torus", "a grid whose rows and columns are cycles", of_two<torus>,
         {{"rows", 3}, {"columns", 3}}, ":5,6", square},
        {"king", "a board, with a king's moves", lattice<strong, path, path>, sides, ":5,5", square},
        {"queen", "a board, with a queen's moves", of_two<queen>, sides, ":6,6", square},
        {"rook", "a board, with a rook's moves", of_two<rook>, sides, ":4,4", square},
        {"knight", "a board, with a knight's moves", of_two<knight>, sides, ":5,5", square},

        {"hypercube", "binary words that differ in one place", [](const Call& call) { return hamming(call[0], 2); },
         {{"dimension", 0}}, ":4"},
        {"hamming", "words of DIMENSION letters that differ in one place", of_two<hamming>,
         {{"dimension", 0}, {"letters", 2}}, ":3,3"},
        {"kneser", "subsets that are disjoint", of_two<kneser>,
         {{"points", 2}, {"subset", 1, [](double points) { return std::floor(points / 2); }}}, ":7,3"},
        {"johnson", "subsets that differ in one point", of_two<johnson>,
         {{"points", 2}, {"subset", 1, less_than_first}}, ":6,3"},

        {"circulant", "a circle, with each vertex joined to those a JUMP away",
         [](const Call& call) { return circulant(call[0], after_first<std::size_t>(call)); },
         {{"order", 2}, {"jump", 1, less_than_first}}, ":13,1,5", last_repeats},
        {"generalized-petersen", "a cycle, joined by spokes to a star polygon", of_two<generalized_petersen>,
         {{"spokes", 3}, {"step", 1, [](double spokes) { return std::floor((spokes - 1) / 2); }}}, ":7,2"},
        {"lcf", "a cycle with chords in LCF notation; the shifts repeat",
         [](const Call& call) { return lcf(call[0], after_first<std::int64_t>(call)); },
         {{"order", 3}, {"shift", -std::int64_t{max_vertices}, less_than_first}}, ":14,5,-5", last_repeats,
         {"the number of shifts must divide ORDER, and each be shorter than ORDER and not 0", shifts_fit}},

        {"paley", "the field of Q elements, joined where they differ by a square", of_one<paley>, {{"q", 5}}, ":13",
         exact, {"Q must be a prime power that is 1 modulo 4",
                 [](Numbers q) { return q[0] > real(max_vertices) || (std::fmod(q[0], 4) == 1 && is_field_order(q)); }}},
        {"polarity", "orthogonal points of the projective plane of order Q", of_one<polarity>, {{"q", 2}}, ":3",
         exact, prime_power},
        {"projective-plane", "the points and lines of the projective plane of order Q", of_one<projective_plane>,
         {{"q", 2}}, ":3", exact, prime_power},

        {"wagner", "cubic, 8 vertices, girth 4", lcf_code<8, 4>},
        {"petersen", "cubic, 10 vertices, the cage of girth 5", petersen_like<5, 2>},
        {"durer", "cubic, 12 vertices, planar", petersen_like<6, 2>},
        {"franklin", "cubic, 12 vertices, bipartite", lcf_code<12, 5, -5>},
        {"frucht", "cubic, 12 vertices, without symmetry", named<frucht>},
        {"heawood", "cubic, 14 vertices, the cage of girth 6", lcf_code<14, 5, -5>},
        {"moebius-kantor", "cubic, 16 vertices, girth 6", lcf_code<16, 5, -5>},
        {"pappus", "cubic, 18 vertices, girth 6", lcf_code<18, 5, 7, -7, 7, -7, -5>},
        {"desargues", "cubic, 20 vertices, girth 6", lcf_code<20, 5, -5, 9, -9>},
        {"dodecahedron", "cubic, 20 vertices, planar", named<dodecahedron>},
        {"mcgee", "cubic, 24 vertices, the cage of girth 7", lcf_code<24, 12, 7, -7>},
        {"nauru", "cubic, 24 vertices, girth 6", lcf_code<24, 5, -9, 7, -7, 9, -5>},
        {"coxeter", "cubic, 28 vertices, girth 7", named<coxeter>},
        {"tutte-coxeter", "cubic, 30 vertices, the cage of girth 8", lcf_code<30, -13, -9, 7, -7, 9, 13>},
        {"dyck", "cubic, 32 vertices, girth 6", lcf_code<32, 5, -5, 13, -13>},
        {"tutte", "cubic, 46 vertices, planar and not Hamiltonian", named<tutte>},
        {"gray", "cubic, 54 vertices, girth 8", lcf_code<54, -25, 7, -7, 13, -13, 25>},
        {"balaban-10-cage", "cubic, 70 vertices, a cage of girth 10", named<balaban_10_cage>},
        {"foster", "cubic, 90 vertices, girth 10", lcf_code<90, 17, -9, 37, -37, 9, -17>},
        {"biggs-smith", "cubic, 102 vertices, girth 9", named<biggs_smith>},
        {"tutte-12-cage", "cubic, 126 vertices, the cage of girth 12", named<tutte_12_cage>},
        {"robertson", "4-regular, 19 vertices, the cage of girth 5", named<robertson>},
        {"hoffman-singleton", "7-regular, 50 vertices, the cage of girth 5", named<hoffman_singleton>},

        {.name = "graph6", .summary = "the graph that WORD stands for",
         .plan = [](const Call& call) { return given(*call.written); }, .example = ":DQc", .arity = word},

        {.name = "random-tree", .summary = "a uniformly random labelled tree",
         .plan = [](const Call& call) { return random_tree(call[0], call.entropy); },
         .slots = {order}, .example = ":20", .random = true},
        {.name = "gnp", .summary = "each pair joined with probability P",
         .plan = [](const Call& call) { return gnp(call[0], call.numbers[1], call.entropy); },
         .slots = {order, {"p", 0, [](double) { return 1.0; }, false}}, .example = ":20,0.25", .random = true},
        {.name = "random-regular", .summary = "a random graph with every degree the same",
         .plan = [](const Call& call) { return random_regular(call[0], call[1], call.entropy); },
         .slots = {order, {"degree", 0, less_than_first}}, .example = ":20,3",
         .condition = {"ORDER or DEGREE must be even",
                       [](Numbers both) { return std::fmod(both[0], 2) == 0 || std::fmod(both[1], 2) == 0; }},
         .random = true},
        {.name = "random-geometric", .summary = "random points of the unit square, joined within RADIUS",
         .plan = [](const Call& call) { return random_geometric(call[0], call.numbers[1], call.entropy); },
         .slots = {order, {"radius", 0, nullptr, false}}, .example = ":30,0.3", .random = true},

        {.name = "cartesian", .summary = "the Cartesian product: a step in one factor",
         .plan = of_operands<cartesian>, .example = "(cycle:5; path:3)", .operands = 2},
        {.name = "tensor", .summary = "the tensor product: a step in both factors",
         .plan = of_operands<tensor>, .example = "(petersen; path:2)", .operands = 2},
        {.name = "strong", .summary = "the strong product: a step in one factor or both",
         .plan = of_operands<strong>, .example = "(cycle:5; path:3)", .operands = 2},
        {.name = "lexicographic", .summary = "the lexicographic product: a copy of H for each vertex of G",
         .plan = of_both<lexicographic>, .example = "(cycle:5; path:2)", .operands = 2},
        {.name = "union", .summary = "the two graphs side by side",
         .plan = of_both<disjoint_union>, .example = "(cycle:5; path:3)", .operands = 2, .vertices = of_first},
        {.name = "join", .summary = "the union, with every edge from one graph to the other",
         .plan = of_both<join>, .example = "(cycle:5; path:3)", .operands = 2, .vertices = of_first},
        {.name = "line", .summary = "the line graph: edges that meet",
         .plan = [](const Call& call) { return line_graph(call.operands[0]); },
         .example = "(petersen)", .operands = 1, .vertices = from_edges},
        {.name = "complement", .summary = "the pairs that are not joined",
         .plan = [](const Call& call) { return complement(call.operands[0]); },
         .example = "(cycle:7)", .operands = 1, .vertices = of_first, .edit_bits = on_bits::complement},
        {.name = "power", .summary = "vertices within distance EXPONENT",
         .plan = [](const Call& call) { return power(call.operands[0], call[0]); },
         .slots = {{"exponent"}}, .example = "(mcgee; 2)", .operands = 1, .vertices = of_first},
        {.name = "subdivision", .summary = "INSERTED new vertices on every edge, or one",
         .plan = [](const Call& call) { return subdivision(call.operands[0], call[0]); },
         .slots = {{"inserted", 0}}, .example = "(complete:4; 2)", .arity = last_optional, .operands = 1,
         .vertices = also_edges},
        {.name = "pendant", .summary = "a new leaf on every vertex",
         .plan = [](const Call& call) { return pendant(call.operands[0]); },
         .example = "(cycle:5)", .operands = 1, .vertices = of_first},
        {.name = "undirected", .summary = "an edge wherever there is an arc",
         .plan = [](const Call& call) { return undirected(call.operands[0]); },
         .example = "(cycle:5)", .operands = 1, .vertices = of_first, .arcs = Arcs::dropped,
         .edit_bits = [](SmallGraph&, Choice&) { return true; }},
        {.name = "delete-edge", .summary = "without one edge: a member for each, unless EDGE is given",
         .plan = of_choice<delete_edge>, .slots = {{"edge", 0}}, .example = "(petersen; 0)", .arity = choice,
         .operands = 1, .vertices = of_first, .arcs = Arcs::kept, .edit_bits = on_bits::delete_edge},
        {.name = "delete-vertex", .summary = "without one vertex: a member for each, unless VERTEX is given",
         .plan = of_choice<delete_vertex>, .slots = {{"vertex", 0}}, .example = "(petersen; 0)", .arity = choice,
         .operands = 1, .vertices = of_first, .arcs = Arcs::kept, .edit_bits = on_bits::delete_vertex},
        {.name = "add-edge", .summary = "with one more edge: a member for each, unless PAIR is given",
         .plan = of_choice<add_edge>, .slots = {{"pair", 0}}, .example = "(petersen; 0)", .arity = choice,
         .operands = 1, .vertices = of_first, .arcs = Arcs::kept, .edit_bits = on_bits::add_edge},
        {.name = "add-leaf", .summary = "with a leaf on one vertex: a member for each, unless VERTEX is given",
         .plan = of_choice<add_leaf>, .slots = {{"vertex", 0}}, .example = "(petersen; 0)", .arity = choice,
         .operands = 1, .vertices = of_first, .arcs = Arcs::kept, .edit_bits = on_bits::add_leaf},
        {.name = "contract-edge", .summary = "one edge's ends made one: a member for each, unless EDGE is given",
         .plan = of_choice<contract_edge>, .slots = {{"edge", 0}}, .example = "(petersen; 0)", .arity = choice,
         .operands = 1, .vertices = of_first, .arcs = Arcs::kept, .edit_bits = on_bits::contract_edge},
    };
}
// clang-format on

}  // namespace

const std::vector<Definition>& definitions() {
    static const std::vector<Definition> table = make_definitions();
    return table;
}

const Definition& graph_at_hand() {
    static const Definition letter{.name = "G"};
    return letter;
}

std::string Definition::placeholder(std::size_t index) const {
    std::string text(slot(index).name);
    for (char& letter : text) letter = static_cast<char>(letter - 'a' + 'A');
    return text;
}

std::string Definition::usage() const {
    std::string text(name);
    if (operands > 0) text += operands == 1 ? "(G" : "(G; H";
    for (std::size_t index = 0; index < slots.size(); ++index) {
        const bool optional = index + 1 == slots.size() && last_is_optional();
        if (optional) text += '[';
        text += operands > 0 ? "; " : index == 0 ? ":" : ",";
        text += placeholder(index);
        if (optional) text += ']';
    }
    if (arity == Arity::last_repeats) text += "...";
    if (arity == Arity::word) text += ":WORD";
    return operands > 0 ? text + ')' : text;
}

}  // namespace pursuit::detail::families
