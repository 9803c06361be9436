// The solver, the families, the search and the verifier. The census is in <pursuit/census.hpp>, and files in
// <pursuit/io.hpp>.
#pragma once

#include <pursuit/analysis.hpp>
#include <pursuit/boost_graph.hpp>
#include <pursuit/errors.hpp>
#include <pursuit/families.hpp>
#include <pursuit/family_graph.hpp>
#include <pursuit/graph.hpp>
#include <pursuit/invariants_graph.hpp>
#include <pursuit/product_graph.hpp>
#include <pursuit/proof.hpp>
#include <pursuit/prover.hpp>
#include <pursuit/retrograde.hpp>
#include <pursuit/search_graph.hpp>
#include <pursuit/version.hpp>
