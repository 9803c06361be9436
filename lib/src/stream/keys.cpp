#include "stream/keys.hpp"

#include <algorithm>
#include <array>

namespace pursuit {
namespace {

struct FixedKey {
    std::string_view name;
    bool CensusKeys::* chosen;
    std::size_t CensusClass::* value;  ///< Null for the capture time, which may be never.
};

constexpr std::array<FixedKey, 4> fixed_keys{
    {{"n", &CensusKeys::n, &CensusClass::n},
     {"m", &CensusKeys::m, &CensusClass::m},
     {"cop_number", &CensusKeys::cop_number, &CensusClass::cop_number},
     {"capture_time", &CensusKeys::capture_time, nullptr}}};

}  // namespace

std::optional<CensusKeys> parse_census_keys(std::span<const std::string> lists) {
    CensusKeys keys;
    for (const std::string& list : lists) {
        std::string name;
        for (const char letter : list + ',') {
            if (letter != ',') {
                if (letter >= 'A' && letter <= 'Z') name += static_cast<char>(letter - 'A' + 'a');
                else if (letter != ' ') name += letter == '-' ? '_' : letter;
                continue;
            }
            const auto* key = std::ranges::find(fixed_keys, name, &FixedKey::name);
            if (key == fixed_keys.end()) return {};
            keys.*key->chosen = true;
            name.clear();
        }
    }
    return keys;
}

std::vector<std::string> column_names(const CensusRun& run) {
    std::vector<std::string> names;
    for (const FixedKey& key : fixed_keys)
        if (run.by.*key.chosen) names.emplace_back(key.name);
    for (const NamedExpression& column : run.columns) names.push_back(column.name);
    return names;
}

std::vector<Number> column_values(const CensusRun& run, const CensusClass& graphs) {
    std::vector<Number> values;
    for (const FixedKey& key : fixed_keys)
        if (run.by.*key.chosen)
            values.push_back(key.value != nullptr ? Number(graphs.*key.value) : Number(graphs.capture_time));
    values.insert(values.end(), graphs.values.begin(), graphs.values.end());
    return values;
}

void detail::streams::set_column_values(const CensusRun& run, CensusClass& graphs,
                                        std::vector<Number> values) {
    auto next = values.begin();
    for (const FixedKey& key : fixed_keys) {
        if (!(run.by.*key.chosen)) continue;
        const Number value = *next++;
        if (key.value == nullptr && value.is_never()) graphs.capture_time.reset();
        else if (value.kind() != Number::Kind::whole || value < 0)
            throw InvalidInput("found " + to_string(value) + " where a whole number belongs");
        else if (key.value == nullptr) graphs.capture_time = value.whole();
        else graphs.*key.value = static_cast<std::size_t>(value.whole());
    }
    graphs.values.assign(next, values.end());
}

}  // namespace pursuit
