#include "report/plots/samples.hpp"

#include "report/plots/axes.hpp"

#include <fmt/format.h>

namespace pursuit::report::detail {

Samples samples_of(const Dataset& data, const Series& series, std::size_t x, std::size_t y,
                   const Budget& budget) {
    const Column& column = data.columns[y];
    Samples samples;
    for (const DataRow* row : series.rows) {
        budget.spend(16);
        if (!row->cells[x] || !row->cells[y] || row->count == 0) continue;
        const std::uint64_t count = column.role == Column::Role::summary ? 1 : row->count;
        Sample& sample = samples[*row->cells[x]];
        sample.values[*row->cells[y]] += count;
        sample.size += count;
        if (column.deviation && row->cells[*column.deviation] && is_number(*row->cells[*column.deviation]))
            sample.deviation = coordinate(row->cells[*column.deviation]->lower);
    }
    return samples;
}

Mark mean_mark(Number x, const Sample& sample) {
    if (sample.size == 1) {
        const Bounds& value = sample.values.begin()->first;
        return {x, value,
                sample.deviation && is_number(value) ? std::optional(Spread{*sample.deviation})
                                                     : std::nullopt};
    }
    const auto size = static_cast<double>(sample.size);
    const auto remark = [&](std::uint64_t some) { return fmt::format("{}/{}", some, sample.size); };
    if (const auto never = sample.values.find(Number::never()); never != sample.values.end())
        return {.x = x, .value = Number::never(), .remark = remark(never->second)};

    double lower = 0;
    double upper = 0;
    std::uint64_t undecided = 0;
    for (const auto& [value, count] : sample.values) {
        lower += value.lower.real() * (static_cast<double>(count) / size);
        upper += value.upper.real() * (static_cast<double>(count) / size);
        if (!is_number(value)) undecided += count;
    }
    if (undecided > 0) return {.x = x, .value = {lower, upper}, .remark = remark(undecided)};

    const std::pair range(coordinate(sample.values.begin()->first.lower),
                          coordinate(sample.values.rbegin()->first.lower));
    const double mean = std::clamp(lower, range.first, range.second);  // Exact if all values are equal.
    double deviation = 0;
    for (const auto& [value, count] : sample.values)
        deviation = std::hypot(deviation, (coordinate(value.lower) - mean) *
                                              std::sqrt(static_cast<double>(count) / (size - 1)));
    return {x, mean, Spread{deviation, range}};
}

void fill_gaps(Values& values, std::size_t most) {
    std::vector<std::int64_t> wholes;
    for (const Bounds& value : values) {
        if (is_number(value) && value.lower.kind() != Number::Kind::whole) return;
        if (is_number(value)) wholes.push_back(value.lower.whole());
    }
    if (wholes.empty() || static_cast<double>(wholes.back()) - static_cast<double>(wholes.front()) >=
                              static_cast<double>(std::min(most, 3 * wholes.size())))
        return;
    for (std::int64_t whole = wholes.front(); whole < wholes.back(); ++whole) values.emplace(whole);
}

}  // namespace pursuit::report::detail
