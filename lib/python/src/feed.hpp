// A Python iterable of graphs as the inputs of a stream. Only Python's thread reads the iterable, a piece at
// a time and when the work asks for one. Graph6 text is passed on as text, for all cores to decode.
#pragma once

#include "binding.hpp"
#include "call.hpp"

#include <pursuit/census_io.hpp>

#include <deque>

namespace pursuit::python {

class Feed {
public:
    /// `supplier` is a Supplier of ../pursuit/_supplier.py.
    explicit Feed(const py::object& supplier);

    /// For the work.
    io::Inputs inputs(Call& call);

    /// Under the call's lock: whether `supply` is due.
    bool wanted() const { return asked_ && !ended_ && ready_.empty(); }

    /// Reads the next piece. What the iterable raises ends the input, and waits for `raise_failure`.
    void supply(Call& call);
    void raise_failure();

    /// If the supplier `keeps`: forgets the items up to this place in the stream, from 1, and returns the
    /// last: its text, or what `convert` made of it.
    py::object pass(std::uint64_t index);

private:
    struct Piece;

    void add(const py::object& item, Piece& piece);

    py::object items_;
    py::object convert_;
    bool undirected_;
    bool keep_items_;
    std::deque<py::object> kept_;
    std::uint64_t passed_ = 0;
    std::uint64_t read_ = 0;
    std::size_t piece_size_ = 1;
    std::exception_ptr failure_;
    // Under the call's lock:
    std::deque<io::Input> ready_;
    bool asked_ = false;
    bool ended_ = false;
};

}  // namespace pursuit::python
