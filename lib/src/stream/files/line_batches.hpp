// Cuts a stream of graph6, sparse6 and digraph6 lines into batches.
//
// Cutting is the one serial stage of a census, so it only counts lines, and leaves decoding to the
// threads. The exception is incremental sparse6, in which each line needs the graph before it.
#pragma once

#include "stream/batches.hpp"

#include <pursuit/io.hpp>

#include <memory>

namespace pursuit::detail::streams {

/// `read` counts the graphs of the stream that `reader` is part of, and must outlive the result.
BatchSource line_batches(std::shared_ptr<io::Reader> reader, std::uint64_t& read);

}  // namespace pursuit::detail::streams
