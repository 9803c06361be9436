#include "framework/output.hpp"

#include "framework/console.hpp"
#include "framework/latex.hpp"

#include <pursuit/errors.hpp>

#include <algorithm>

namespace pursuit::cli {
namespace {

bool begins_a_character(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U;
}

std::size_t characters_in(std::string_view text) {
    return static_cast<std::size_t>(std::ranges::count_if(text, begins_a_character));
}

const Value* value_of(std::span<const Field> record, std::string_view key) {
    const auto field = std::ranges::find(record, key, &Field::key);
    return field == record.end() ? nullptr : &field->value;
}

std::string text_cell(std::span<const Field> record, const Column& column) {
    const Value* value = value_of(record, column.key);
    return value == nullptr ? "" : value->text(column.decimals);
}

}  // namespace

Format output_format(const Arguments& arguments) {
    const auto name = arguments.text("format");
    if (name == "csv") return Format::csv;
    if (name == "latex") return Format::latex;
    return name == "json" ? Format::json : Format::text;
}

Sheet::Sheet(Format format, std::vector<Column> columns, std::string caption)
    : format_(format), columns_(std::move(columns)), caption_(std::move(caption)) {
    if (is_for_people(format_))
        std::erase_if(columns_, [](const Column& column) { return column.heading.empty(); });
    for (Column& column : columns_) column.width = std::max(column.width, characters_in(column.heading));
}

Sheet::~Sheet() {
    try {
        if (format_ == Format::latex && headed_) print(tabular_foot);
    } catch (const WriteFailed&) {
        return;  // `flush_output` throws it again
    }
}

void Sheet::fit(std::span<const Field> record) {
    if (format_ != Format::text) return;
    for (Column& column : columns_)
        column.width = std::max(column.width, characters_in(text_cell(record, column)));
}

void Sheet::add(std::span<const Field> record) {
    line_.clear();
    if (!headed_) {
        fit(record);
        append_headings();
        headed_ = true;
    }
    if (format_ != Format::text) {
        append_row(line_, record);
    } else {
        std::vector<std::string> cells;
        for (Column& column : columns_) {
            cells.push_back(text_cell(record, column));
            column.width = std::max(column.width, characters_in(cells.back()));
        }
        if (constexpr std::size_t bearable = 2; indent_of_last_column() > headed_at_ + bearable) {
            line_ += '\n';
            append_headings();
        }
        for (std::size_t column = 0; column < cells.size(); ++column)
            append_cell(columns_[column], cells[column]);
        end_text_row();
    }
    print(line_);
}

void Sheet::print_headings() {
    line_.clear();
    append_headings();
    headed_ = true;
    print(line_);
}

void Sheet::append_row(std::string& out, std::span<const Field> record) const {
    if (format_ == Format::json) {
        append_json(out, record);
        out += '\n';
        return;
    }
    for (const Column& column : columns_) {
        const Value* value = value_of(record, column.key);
        const bool last = &column == &columns_.back();
        if (format_ == Format::latex) {
            if (value != nullptr) out += value->latex(column.decimals);
            out += last ? " \\\\\n" : " & ";
        } else {
            if (value != nullptr) value->append_csv(out);
            out += last ? '\n' : ',';
        }
    }
}

void Sheet::append_headings() {
    if (format_ == Format::csv) {
        for (const Column& column : columns_) {
            Value(column.key).append_csv(line_);
            line_ += &column == &columns_.back() ? '\n' : ',';
        }
    } else if (format_ == Format::latex) {
        line_ += tabular_head(columns_, caption_);
    } else if (format_ == Format::text) {
        if (!caption_.empty() && !headed_) line_ += caption_ + "\n\n";
        headed_at_ = indent_of_last_column();
        for (const Column& column : columns_) append_cell(column, column.heading);
        end_text_row();
    }
}

std::size_t Sheet::indent_of_last_column() const {
    std::size_t indent = 0;
    for (std::size_t column = 0; column + 1 < columns_.size(); ++column) indent += columns_[column].width;
    return indent;
}

void Sheet::append_cell(const Column& column, std::string_view text) {
    const std::size_t padding = column.width - characters_in(text);
    const bool right = column.align == Align::right;
    line_.append(right ? padding : 0, ' ').append(text).append(right ? 2 : padding + 2, ' ');
}

void Sheet::end_text_row() {
    line_.erase(line_.find_last_not_of(' ') + 1);
    line_ += '\n';
}

PrintStream::PrintStream() : std::ostream(this) {
    exceptions(std::ios::badbit);  // lets the WriteFailed of `print` through
}

std::streamsize PrintStream::xsputn(const char* text, std::streamsize size) {
    print({text, static_cast<std::size_t>(size)});
    return size;
}

std::string shortened(std::string_view label) {
    if (characters_in(label) <= 40) return printable(label);
    std::size_t head = 18;
    std::size_t tail = label.size() - 19;
    while (head > 0 && !begins_a_character(label[head])) --head;
    while (tail < label.size() && !begins_a_character(label[tail])) ++tail;
    return printable(label.substr(0, head)) + "..." + printable(label.substr(tail));
}

}  // namespace pursuit::cli
