#include "io/vertex_names.hpp"

#include "io/boards.hpp"
#include "io/text.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <set>
#include <unordered_map>
#include <utility>

namespace pursuit::io::detail {
namespace {

std::uint32_t hash_of_name(std::string_view name) {
    return static_cast<std::uint32_t>(std::hash<std::string_view>{}(name));
}

}  // namespace

std::size_t VertexNames::slot_of(std::string_view name, std::uint32_t hash) const {
    for (std::size_t probe = hash;; ++probe) {
        const std::size_t index = probe & (slots_.size() - 1);
        const Slot& slot = slots_[index];
        if (slot.vertex_plus_one == 0 || (slot.hash == hash && names_[slot.vertex_plus_one - 1] == name))
            return index;
    }
}

std::optional<Vertex> VertexNames::find(std::string_view name) const {
    const Slot& slot = slots_[slot_of(name, hash_of_name(name))];
    if (slot.vertex_plus_one != 0) return slot.vertex_plus_one - 1;
    const std::string plain = plain_name(name);
    return plain == name ? std::nullopt : find(plain);
}

Vertex VertexNames::intern(std::string_view name, const Place& place) {
    const std::uint32_t hash = hash_of_name(name);
    Slot& slot = slots_[slot_of(name, hash)];
    if (slot.vertex_plus_one != 0) return slot.vertex_plus_one - 1;

    if (!is_text(name))
        place.fail("the name {} is not UTF-8 text; name the file's encoding, as in `encoding=windows-1252`",
                   excerpt(name));
    std::string plain = plain_name(name);
    if (plain != name) return intern(plain, place);
    if (size() % chunk == 0 || size() == most_vertices) place.checked_order(size() + 1);
    slot = {hash, static_cast<std::uint32_t>(size() + 1)};
    names_.push_back(std::move(plain));
    if (2 * size() > slots_.size())
        for (const Slot& old : std::exchange(slots_, std::vector<Slot>(2 * slots_.size())))
            if (old.vertex_plus_one != 0) slots_[slot_of(names_[old.vertex_plus_one - 1], old.hash)] = old;
    return size() - 1;
}

std::optional<VertexNames> VertexNames::from_labels(std::span<const std::string> labels, const Place& place) {
    VertexNames names;
    for (const std::string& label : labels) {
        if (label.empty() || names.find(label)) return std::nullopt;
        names.intern(label, place);
    }
    return names;
}

void VertexNames::require_one_spelling(const std::function<Place(Vertex)>& place_of,
                                       std::string_view as_they_are) const {
    std::unordered_map<std::string, Vertex> respelled;
    for (Vertex vertex = 0; vertex < size(); ++vertex) {
        const std::string loose = loose_spelling(names_[vertex]);
        if (loose == names_[vertex]) continue;
        const Vertex other = find(loose).value_or(respelled.emplace(loose, vertex).first->second);
        if (const auto [first, second] = std::minmax(other, vertex); first != second)
            place_of(second).fail("{} and {} may be one vertex; if so, spell them alike, and if not, {}",
                                  excerpt(names_[first]), excerpt(names_[second]), as_they_are);
    }
}

void VertexNames::locate(Vertex vertex, std::optional<Point> point) {
    constexpr double farthest = 1e100;  // Distances are squared when they are drawn.
    const bool can_be_drawn = point && std::abs(point->x) < farthest && std::abs(point->y) < farthest;
    if (!can_be_drawn) return;
    points_.resize(size());
    points_[vertex] = point;
}

/// The points, if every vertex has one of its own; else none. Some programs write 0, 0 for every vertex.
std::vector<Point> VertexNames::usable_drawing() const {
    std::vector<Point> drawing;
    std::set<std::pair<double, double>> seen;
    for (const auto& point : points_)
        if (point && seen.emplace(point->x, point->y).second) drawing.push_back(*point);
    return drawing.size() == size() ? drawing : std::vector<Point>();
}

/// Returns each vertex's new number, or nothing if some name is not an integer.
std::vector<Vertex> VertexNames::sort_if_integers() {
    std::vector<std::pair<std::int64_t, Vertex>> keyed;
    for (const std::string& name : names_) {
        std::int64_t value = 0;
        const auto [end, error] = std::from_chars(name.data(), name.data() + name.size(), value);
        if (error != std::errc{} || end != name.data() + name.size()) return {};
        keyed.emplace_back(value, keyed.size());
    }
    std::ranges::sort(keyed);
    std::vector<Vertex> renumbered(size());
    std::vector<std::string> sorted(size());
    for (Vertex vertex = 0; vertex < size(); ++vertex) {
        renumbered[keyed[vertex].second] = vertex;
        sorted[vertex] = std::move(names_[keyed[vertex].second]);
    }
    names_ = std::move(sorted);
    return renumbered;
}

NamedBoard VertexNames::build(std::vector<Edge> edges, bool directed, std::optional<Position> start) && {
    std::vector<Point> drawing = usable_drawing();
    if (const auto renumbered = sort_if_integers(); !renumbered.empty()) {
        for (Vertex vertex = 0; vertex < drawing.size(); ++vertex)
            drawing[renumbered[vertex]] = *points_[vertex];
        for (Edge& edge : edges) edge = {renumbered[edge.first], renumbered[edge.second]};
        if (start) {
            for (Vertex& cop : start->cops) cop = renumbered[cop];
            start->robber = renumbered[start->robber];
        }
    }
    NamedBoard graph{.board = make_board(size(), edges, directed),
                     .coordinates = std::move(drawing),
                     .start = std::move(start)};
    Vertex plain = 0;
    while (plain < size() && names_[plain] == std::to_string(plain)) ++plain;
    if (plain < size()) graph.names = std::move(names_);
    return graph;
}

}  // namespace pursuit::io::detail
