#include "play/spelling.hpp"

#include "framework/console.hpp"
#include "framework/output.hpp"

#include <pursuit/errors.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace pursuit::cli {
namespace {

constexpr std::string_view between_names = " \t,";

}  // namespace

Spelling::Spelling(const NamedBoard& graph) {
    for (Vertex vertex = 0; vertex < graph.board.order(); ++vertex) {
        std::string name = printable(graph.name(vertex));
        if (name.empty() || name.find_first_of(between_names) != std::string::npos)
            name.insert(0, 1, '"') += '"';
        // Names that differ only in what cannot be shown must still be told apart.
        while (!vertices_.emplace(name, vertex).second) name += '\'';
        longest_ = std::max(longest_, name.size());
        shown_.push_back(std::move(name));
    }
    for (Vertex vertex = 0; vertex < graph.board.order(); ++vertex)
        vertices_.emplace(graph.name(vertex), vertex);
}

std::string Spelling::show(std::span<const Vertex> vertices) const {
    std::string text;
    for (const Vertex vertex : vertices) text.append(text.empty() ? "" : " ").append(shown_[vertex]);
    return text;
}

std::vector<Vertex> Spelling::read(std::string_view line) const {
    std::vector<Vertex> found;
    while (line.find_first_not_of(between_names) != std::string_view::npos) {
        line.remove_prefix(line.find_first_not_of(between_names));
        const auto fits = [&](std::size_t length) {
            const bool whole =
                length == line.size() || between_names.find(line[length]) != std::string_view::npos;
            return whole && is_vertex(line.substr(0, length));
        };
        std::size_t length = std::min(line.size(), longest_);
        while (length > 0 && !fits(length)) --length;
        if (length == 0)
            throw InvalidInput(fmt::format("There is no vertex '{}'. Type map for the vertices, or help.",
                                           shortened(line.substr(0, line.find_first_of(between_names)))));
        found.push_back(vertices_.find(line.substr(0, length))->second);
        line.remove_prefix(length);
    }
    return found;
}

}  // namespace pursuit::cli
