#include "framework/graph_output.hpp"

#include "framework/console.hpp"

#include <pursuit/errors.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <sstream>

namespace pursuit::cli {
namespace {

io::Writer writer_for(std::ostream& stream, const std::string& name) {
    try {
        return {stream, io::parse_format(name)};
    } catch (const InvalidInput&) {
        throw InvalidInput(fmt::format("--to: '{}' is not a format that can be written; use one of {}", name,
                                       fmt::join(writable_format_names(), ", ")));
    }
}

}  // namespace

std::vector<std::string> writable_format_names() {
    std::vector<std::string> names;
    for (const io::Format format : io::writable_formats()) names.emplace_back(io::format_name(format));
    return names;
}

Status print_graphs(const Arguments& arguments, const std::function<Status(const GraphPrinter&)>& work) {
    std::ostringstream text;
    io::Writer writer = writer_for(text, arguments.text("to").value_or("graph6"));
    const auto pass_on = [&] {
        print(text.view());
        text.str({});
    };
    bool written = false;
    try {
        const Status status = work([&](const NamedBoard& graph) {
            if (graph.board.directed() && !arguments.has("to")) text << io::to_digraph6(graph.board) << '\n';
            else writer.write(graph);
            pass_on();
            written = true;
        });
        writer.finish();
        pass_on();
        return status;
    } catch (const std::exception&) {
        if (written) writer.finish();
        pass_on();
        throw;
    }
}

}  // namespace pursuit::cli
