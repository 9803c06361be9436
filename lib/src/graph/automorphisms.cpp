// nauty is given one undirected, coloured graph. Its first vertices are the board's, and a digraph or a
// second graph adds layers of copies, each joined to its original. An automorphism keeps each layer and moves
// the copies with their originals, so it is known from what it does to the first.
//
// nauty's own way to stop a search is a global flag, which would stop those of other threads too. So the
// hook that it calls at each node checks the budget, and leaves the search by longjmp. That skips only C
// frames, and all that they have allocated is in per-thread variables, which nauty frees on request.
#include "graph/automorphisms.hpp"

#include <pursuit/version.hpp>

#include <algorithm>
#include <numeric>
#include <set>

std::vector<pursuit::detail::Permutation> pursuit::detail::list_group(std::span<const Permutation> generators,
                                                                      std::size_t order) {
    std::vector<Permutation> group{Permutation(order)};
    std::iota(group[0].begin(), group[0].end(), ShortVertex{0});
    std::set<Permutation> listed{group[0]};
    for (std::size_t next = 0; next < group.size(); ++next)
        for (const Permutation& generator : generators) {
            Permutation product = group[next];
            for (ShortVertex& image : product) image = generator[image];
            if (listed.insert(product).second) group.push_back(std::move(product));
        }
    return group;
}

#ifdef PURSUIT_HAS_NAUTY

#include <cmath>
#include <csetjmp>
#include <exception>
#include <mutex>

// nauty's header declares its per-thread state with the keyword of C.
#define _Thread_local thread_local
#include <nausparse.h>

namespace pursuit::detail {
namespace {

/// Calls `join(one, other)` for each edge of the layered graph, and returns the number of layers.
template <class Join> std::size_t for_each_edge(const Board& board, const Board* robber_graph, Join join) {
    const std::size_t order = board.order();
    std::size_t layers = 1;
    const auto new_layer = [&] {
        for (Vertex vertex = 0; vertex < order; ++vertex) join(vertex, layers * order + vertex);
        return layers++ * order;
    };
    for (const Board* part : {&board, robber_graph}) {
        if (part == nullptr) continue;
        const std::size_t tails = part == &board && !board.directed() ? 0 : new_layer();
        const std::size_t heads = part->directed() ? new_layer() : tails;
        for (Vertex from = 0; from < order; ++from)
            for (const Vertex to : part->neighbours(from))
                if (part->directed() || from < to) join(tails + from, heads + to);
    }
    return layers;
}

class NautySearch {
public:
    NautySearch(const Board& board, const Budget& budget, const AutomorphismQuery& query)
        : budget_(budget), query_(query), order_(board.order()) {
        const std::size_t edges = board.size() + (query.robber_graph ? query.robber_graph->size() : 0);
        constexpr std::size_t bytes_a_vertex = 1024;  // nauty's work space, for every layer
        graph_bytes_ = static_cast<double>(2 * edges * sizeof(int) + order_ * bytes_a_vertex);
        charge_ = budget.charge(graph_bytes_, "the search for symmetry");
        build_graph(board);
        colour();
    }

    Automorphisms run() {
#if !HAVE_TLS
        static std::mutex one_at_a_time;
        const std::scoped_lock lock(one_at_a_time);
#endif
        current = this;
        const bool finished = call_nauty();
        current = nullptr;
        nauty_freedyn();
        nautil_freedyn();
        nausparse_freedyn();
        if (failure_) std::rethrow_exception(failure_);
        if (!finished) return {.generators = {}, .nanoseconds = group_.nanoseconds};
        group_.is_whole = true;
        return std::move(group_);
    }

private:
    void build_graph(const Board& board) {
        constexpr std::size_t most_layers = 5;
        degrees_.resize(most_layers * order_);
        const std::size_t layers = for_each_edge(board, query_.robber_graph, [&](Vertex one, Vertex other) {
            ++degrees_[one];
            ++degrees_[other];
        });
        degrees_.resize(layers * order_);
        starts_.resize(degrees_.size());
        std::exclusive_scan(degrees_.begin(), degrees_.end(), starts_.begin(), std::size_t{0});
        targets_.resize(starts_.back() + static_cast<std::size_t>(degrees_.back()));
        std::vector<std::size_t> next = starts_;
        for_each_edge(board, query_.robber_graph, [&](Vertex one, Vertex other) {
            targets_[next[one]++] = static_cast<int>(other);
            targets_[next[other]++] = static_cast<int>(one);
        });
    }

    /// A cell for each fixed vertex, one for each colour of the others, and one for each further layer. A 0
    /// ends a cell.
    void colour() {
        const std::span<const ShortVertex> fixed = query_.fixed;
        by_cell_.assign(fixed.begin(), fixed.end());
        for (Vertex vertex = 0; vertex < degrees_.size(); ++vertex)
            if (std::ranges::find(fixed, vertex) == fixed.end()) by_cell_.push_back(static_cast<int>(vertex));
        cell_goes_on_.assign(degrees_.size(), 1);
        std::fill_n(cell_goes_on_.begin(), fixed.size(), 0);
        for (std::size_t end = order_; end <= degrees_.size(); end += order_) cell_goes_on_[end - 1] = 0;
        orbits_.resize(degrees_.size());
        if (query_.colours.empty()) return;
        const auto colour_of = [&](int vertex) { return query_.colours[static_cast<Vertex>(vertex)]; };
        std::ranges::stable_sort(std::span(by_cell_).first(order_).subspan(fixed.size()), {}, colour_of);
        for (std::size_t place = fixed.size(); place + 1 < order_; ++place)
            if (colour_of(by_cell_[place]) != colour_of(by_cell_[place + 1])) cell_goes_on_[place] = 0;
    }

    /// False if a hook has left the search. Nothing here may have a destructor.
    bool call_nauty() {
        sparsegraph sparse{};
        sparse.nv = static_cast<int>(degrees_.size());
        sparse.nde = sparse.elen = targets_.size();
        sparse.vlen = sparse.dlen = degrees_.size();
        sparse.v = starts_.data();
        sparse.d = degrees_.data();
        sparse.e = targets_.data();

        DEFAULTOPTIONS_SPARSEGRAPH(options);
        options.defaultptn = FALSE;
        options.userautomproc = on_generator;
        options.usernodeproc = on_node;
        // Refinement cannot split a regular graph, so nauty would try each vertex in turn. In a sparse graph,
        // a look at what lies near each vertex is much quicker.
        if (query_.fixed.empty() && targets_.size() <= 8 * degrees_.size()) {
            options.invarproc = distances_sg;
            options.invararg = 4;
        }
        statsblk stats{};
        if (setjmp(exit_) != 0) return false;
        sparsenauty(&sparse, by_cell_.data(), cell_goes_on_.data(), orbits_.data(), &options, &stats,
                    nullptr);
        group_.order = stats.grpsize1 * std::pow(10.0, stats.grpsize2);
        return true;
    }

    /// Does the work of a hook. No exception may pass through nauty.
    template <class Work> void in_hook(Work work) {
        try {
            work();
        } catch (...) {
            failure_ = std::current_exception();
        }
        if (failure_ || group_.nanoseconds > query_.most_nanoseconds) std::longjmp(exit_, 1);
    }

    static void on_node(graph* /*graph*/, int* /*vertices*/, int* /*cells*/, int /*level*/,
                        int /*cell_count*/, int /*target_cell*/, int /*code*/, int /*words*/, int /*order*/) {
        NautySearch& search = *current;
        search.in_hook([&] {
            constexpr double an_entry = 2;
            const std::size_t entries = search.degrees_.size() + search.targets_.size();
            search.group_.nanoseconds += an_entry * static_cast<double>(entries);
            search.budget_.spend(entries);
        });
    }

    static void on_generator(int /*count*/, int* images, int* /*orbits*/, int /*orbit_count*/, int /*fixed*/,
                             int /*order*/) {
        NautySearch& search = *current;
        search.in_hook([&] {
            std::vector<Permutation>& found = search.group_.generators;
            const auto bytes = static_cast<double>((found.size() + 1) * search.order_ * sizeof(ShortVertex));
            search.budget_.recharge(search.charge_, search.graph_bytes_ + bytes, "the search for symmetry");
            found.emplace_back(images, images + search.order_);
        });
    }

    /// nauty's hooks take no context, so the search in progress leaves itself here.
    static inline thread_local NautySearch* current = nullptr;

    const Budget& budget_;
    const AutomorphismQuery& query_;
    std::size_t order_;
    double graph_bytes_ = 0;
    Charge charge_;
    std::vector<std::size_t> starts_;
    std::vector<int> degrees_;
    std::vector<int> targets_;
    std::vector<int> by_cell_;
    std::vector<int> cell_goes_on_;
    std::vector<int> orbits_;
    Automorphisms group_;
    std::exception_ptr failure_;
    std::jmp_buf exit_{};
};

}  // namespace

Automorphisms automorphisms(const Board& board, const Budget& budget, const AutomorphismQuery& query) {
    if (board.order() < 2 || board.order() > most_symmetric_vertices) return {};
    return NautySearch(board, budget, query).run();
}

}  // namespace pursuit::detail

bool pursuit::has_symmetry() {
    return true;
}

#else

pursuit::detail::Automorphisms pursuit::detail::automorphisms(const Board& /*board*/,
                                                              const Budget& /*budget*/,
                                                              const AutomorphismQuery& /*query*/) {
    return {};
}

bool pursuit::has_symmetry() {
    return false;
}

#endif
