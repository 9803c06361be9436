// Finds how a table is written. Its first lines vote for the separators that they could be cut at, and then
// show whether brackets and '#' are part of its labels. What is in quotes has no say in either.
#include "io/tables/rows.hpp"
#include "io/text.hpp"

#include <algorithm>
#include <array>
#include <set>

namespace pursuit::io::detail {
namespace {

// Of two that are used as often, the first wins: the later ones are more common inside a cell.
constexpr std::string_view separators = "\t;,| ";
constexpr std::size_t absent = std::string_view::npos;

/// The first rows, shortened, with the quotes gone and all between them made plain: `"a;b",c` is `a_b,c`.
class MaskedRows {
public:
    std::vector<std::string> rows;
    std::optional<char> declared;

    explicit MaskedRows(Input& input) {
        Lookahead lines(input);
        for (std::size_t read = 0; !lines.has_sample(read);) {
            const auto raw = lines.line();
            if (!raw) break;
            const auto line = trim(*raw);
            if (!in_quotes_ &&
                (line.empty() || is_ruler(line) || (is_comment(line) && !starts_with_hash_label(line))))
                continue;
            if (!in_quotes_) {
                if (!declared) declared = declared_separator(line);
                rows.emplace_back();
            }
            mask(line, rows.back());
            in_quotes_ = in_quotes_ && !rows.back().starts_with('#');
            ++read;
        }
    }

private:
    bool in_quotes_ = false;

    void mask(std::string_view line, std::string& row) {
        constexpr std::size_t longest = 4096;
        char before = blanks;
        for (const char byte : line) {
            if (byte == '"' && (in_quotes_ || before == '"' || separators.find(before) != absent))
                in_quotes_ = !in_quotes_;
            else if (row.size() < longest)
                row += in_quotes_ && !is_letter(byte) && !is_digit(byte) ? '_' : byte;
            before = byte;
        }
    }
};

class SeparatorVote {
public:
    void add(std::string_view line) {
        // A comment has no vote, but `#ai,#ml` is none.
        const bool hashes = std::ranges::count(line, '#') > 1;
        if (line.starts_with('#') && !hashes) return;
        Row words;
        words.split(line, {});
        // `0,0 0,1` and `a b 2,5` have commas, but not as separators.
        const bool numbers = is_number(words[0]) && is_number(words[1]);
        const bool weighted =
            words.size() == 3 && !words.other_separator && is_number(words[2]) && line.find('|') == absent;
        const std::size_t tab = line.find('\t');
        const bool spaced = numbers ? line.find(' ') < tab : weighted && tab == absent;
        if ((spaced || !add_delimiters(line, hashes || words.size() < 2)) && words.size() >= 2) {
            ++votes_.back();
            spaced_pairs_.emplace_back(words[0], words[1]);
        }
    }

    char winner() const {
        const auto best = std::ranges::max_element(votes_);
        const char separator =
            *best == 0 ? blanks : separators[static_cast<std::size_t>(best - votes_.begin())];
        // Typed by hand, the same labels may be parted by tabs here and by spaces there.
        const bool mixed = std::ranges::any_of(spaced_pairs_, [&](const auto& pair) {
            return tabbed_labels_.contains(pair.first) || (is_number(pair.first) && is_number(pair.second));
        });
        const bool plain = std::ranges::none_of(
            tabbed_labels_, [](const std::string& label) { return label.find(' ') != absent; });
        return separator == '\t' && mixed && plain ? blanks : separator;
    }

private:
    std::array<std::size_t, separators.size()> votes_{};
    std::set<std::string> tabbed_labels_;
    std::vector<std::pair<std::string, std::string>> spaced_pairs_;

    bool add_delimiters(std::string_view line, bool hash_is_text) {
        // NetworkX's attributes hold commas. The added cell makes a separator at the end count.
        if (const std::size_t brace = line.find(" {"); brace != absent) {
            const auto braced = line.substr(brace + 1);
            if (const std::size_t length = bracketed_length(braced);
                length == 0 || length == braced.size() || braced[length] == ' ')
                line = line.substr(0, brace);
        }
        const std::string text = std::string(line) + " x";
        bool found = false;
        Row cells;
        for (std::size_t index = 0; separators[index] != blanks; ++index) {
            const Dialect dialect{separators[index], true, hash_is_text, hash_is_text};
            cells.split(text, dialect);
            const bool tab = dialect.separator == '\t';
            if (cells.size() < 2 || (tab && (cells[0].ends_with(',') || cells[0].ends_with(';')))) continue;
            ++votes_.at(index);
            found = true;
            if (tab && cells.split(line, dialect))
                tabbed_labels_.insert({std::string(cells[0]), std::string(cells[1])});
        }
        return found;
    }
};

/// Whether the row's brackets pair off, as those of tuples do.
bool has_paired_brackets(std::string_view row) {
    row = row.substr(0, row.find(" #"));
    const auto count = [&](std::string_view brackets) {
        return std::ranges::count_if(row, [&](char byte) { return brackets.find(byte) != absent; });
    };
    return row.starts_with('#') || count("([{") == count(")]}");
}

/// Where a cell has a '#' that would open a comment. The one in `Room #1` never does.
std::size_t find_inner_hash(std::string_view cell) {
    const std::size_t at = cell.find(" #");
    return at != absent && at + 2 < cell.size() && is_digit(cell[at + 2]) ? absent : at;
}

/// '#' is text if it stands where a comment would leave half an edge. After the first cell, as in
/// `Lobby,Gate #A` or `Lobby,Gate # 2`, it is text unless what comes before it is a label by itself.
void judge_hashes(std::span<const std::string> rows, Dialect& dialect) {
    std::set<std::string> whole_cells;
    std::vector<std::string> before_hash;
    Row cells;
    for (const std::string& row : rows) {
        cells.split(row, {dialect.separator, dialect.tuples, true, true});
        dialect.hash_opens_rows |= starts_with_hash_label(cells[1]);
        if (row.starts_with('#')) continue;
        dialect.hash_within_cells |= cells.size() > 1 && find_inner_hash(cells[0]) != absent;
        for (std::size_t index = 0; index < std::min<std::size_t>(cells.size(), 4); ++index) {
            const auto cell = cells[index];
            const std::size_t hash = find_inner_hash(cell);
            if (hash == absent) whole_cells.emplace(cell);
            else if (starts_with_hash_label(cell.substr(hash + 1)) ||
                     parse_count(trim(cell.substr(hash + 2))))
                before_hash.emplace_back(trim(cell.substr(0, hash)));
        }
    }
    const auto is_label = [&](const std::string& text) {
        return is_number(text) || whole_cells.contains(text);
    };
    dialect.hash_within_cells |= !before_hash.empty() && std::ranges::none_of(before_hash, is_label);
}

/// The dash that stands between the two labels of most rows. A label with a space needs spaces around it.
std::string_view find_link(std::span<const std::string> rows) {
    for (const std::string_view link : {"<->", " -- ", " - ", "--", "–", "-"}) {
        const auto is_linked = [&](std::string_view row) {
            const std::size_t at = row.find(link);
            if (at == absent || at == 0 || row.find(link, at + link.size()) != absent) return false;
            const auto second = trim(row.substr(at + link.size()));
            const std::size_t space = second.rfind(' ');
            const bool plain = link.front() == ' ' ? space == absent || !is_number(second.substr(space + 1))
                               : link.size() > 1   ? space == absent
                                                   : row.find(' ') == absent;
            return plain && !second.empty() && second[0] != '>' && row.find_first_of("\t;,|") == absent;
        };
        if (2 * static_cast<std::size_t>(std::ranges::count_if(rows, is_linked)) > rows.size()) return link;
    }
    return {};
}

}  // namespace

Dialect find_dialect(Input& input) {
    const MaskedRows sample(input);
    const auto is_tuple = [](std::string_view row) {
        return inside_brackets(row).value_or("").find(',') != absent;
    };
    if (!sample.rows.empty() && std::ranges::all_of(sample.rows, is_tuple))
        return {.separator = ',', .enclosed = true};
    if (const auto link = find_link(sample.rows); !link.empty()) return {.separator = '\t', .link = link};
    SeparatorVote vote;
    for (const std::string& row : sample.rows) vote.add(row);
    Dialect dialect{.separator = sample.declared.value_or(vote.winner())};
    if (dialect.separator == blanks) return dialect;
    dialect.tuples = std::ranges::all_of(sample.rows, has_paired_brackets);
    judge_hashes(sample.rows, dialect);
    return dialect;
}

}  // namespace pursuit::io::detail
