#include "feed.hpp"

#include "graphs.hpp"

#include <fmt/format.h>

#include <utility>

namespace pursuit::python {

/// Items in a row that are all text, or all boards, make one input.
struct Feed::Piece {
    bool undirected;
    std::deque<io::Input> inputs{};
    std::string text{};
    std::uint64_t text_begins = 0;
    std::vector<NamedBoard> boards{};

    void end_text() {
        if (text.empty()) return;
        inputs.emplace_back(io::Reader::from_text(std::exchange(text, {}),
                                                  fmt::format("graphs[{}:]", text_begins),
                                                  {.format = io::Format::graph6, .undirected = undirected}));
    }

    void end_boards() {
        if (boards.empty()) return;
        inputs.emplace_back([all = std::exchange(boards, {}), next = std::size_t{0}]() mutable {
            return next < all.size() ? std::optional(std::move(all[next++])) : std::nullopt;
        });
    }
};

namespace {

/// A graph that has no name is known by its graph6 word, unless that is very long.
NamedBoard labelled(NamedBoard graph) {
    constexpr std::size_t largest = 1000;
    if (graph.label.empty() && graph.board.order() <= largest)
        graph.label = graph.board.directed() ? io::to_digraph6(graph.board) : io::to_graph6(graph.board);
    return graph;
}

}  // namespace

Feed::Feed(const py::object& supplier)
    : convert_(supplier.attr("convert")), undirected_(supplier.attr("undirected").cast<bool>()),
      keep_items_(supplier.attr("keeps").cast<bool>()) {
    const py::object graphs = supplier.attr("graphs");
    ended_ = py::isinstance<Source>(graphs);
    if (!ended_) items_ = owned(enter(PyObject_GetIter, graphs.ptr()));
    else if (auto input = graphs.cast<Source&>().take()) ready_.push_back(std::move(*input));
}

io::Inputs Feed::inputs(Call& call) {
    return [this, &call] {
        std::optional<io::Input> next;
        call.change([&] { asked_ = true; });
        call.when([&] { return ended_ || !ready_.empty(); },
                  [&] {
                      if (ready_.empty()) return;
                      next = std::move(ready_.front());
                      ready_.pop_front();
                  });
        return next;
    };
}

void Feed::add(const py::object& item, Piece& piece) {
    if (PyUnicode_Check(item.ptr()) || PyBytes_Check(item.ptr())) {
        auto line = item.cast<std::string_view>();
        if (line.ends_with('\n')) line.remove_suffix(1);
        if (line.find('\n') != std::string_view::npos)
            throw InvalidInput(
                fmt::format("graphs[{}] has several lines; give each graph on its own", read_));
        piece.end_boards();
        if (piece.text.empty()) piece.text_begins = read_;
        (piece.text += line) += '\n';
        if (keep_items_ && !io::detail::nauty_word(line).empty()) kept_.push_back(item);
    } else {
        piece.end_text();
        const py::object converted = call_python(convert_, item, read_);
        piece.boards.push_back(labelled(converted.attr("board").cast<NamedBoard>()));
        if (keep_items_) kept_.push_back(converted);
    }
}

void Feed::supply(Call& call) {
    using Clock = std::chrono::steady_clock;
    const auto start = Clock::now();
    Piece piece{undirected_};
    bool ended = false;
    try {
        for (const std::uint64_t end = read_ + piece_size_; read_ < end && !ended; ++read_) {
            const py::object item = next_of(items_);
            ended = !item;
            if (item) add(item, piece);
        }
    } catch (const py::error_already_set& error) {
        if (!error.matches(PyExc_Exception)) throw;  // Ctrl-C does not wait
        failure_ = std::current_exception();
    } catch (const InvalidInput&) {
        failure_ = std::current_exception();
    }
    piece.end_text();
    piece.end_boards();

    // Pieces grow while they are quick to read, so that a slow generator is not run far ahead.
    constexpr std::size_t largest = 8192;
    const bool quick = Clock::now() - start < std::chrono::milliseconds(2);
    piece_size_ = std::clamp<std::size_t>(quick ? 2 * piece_size_ : piece_size_ / 2, 1, largest);
    call.change([&] {
        ready_ = std::move(piece.inputs);
        ended_ = ended || failure_;
    });
}

void Feed::raise_failure() {
    if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
}

py::object Feed::pass(std::uint64_t index) {
    py::object last;
    for (; passed_ < index && !kept_.empty(); ++passed_) {
        last = std::move(kept_.front());
        kept_.pop_front();
    }
    return last;
}

}  // namespace pursuit::python
