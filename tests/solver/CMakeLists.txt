pursuit_test(solver LABEL library
    SOURCES agreement.cpp archetypes.cpp best_play.cpp boards.cpp boost_graphs.cpp distances.cpp drunk.cpp generic.cpp
            known_answers.cpp limits.cpp minimax.cpp orbits.cpp product_graph.cpp rules.cpp shortcuts.cpp
            engines.cpp small.cpp sweep.cpp symmetry.cpp threads.cpp
    LIBRARIES hwy::hwy)
pursuit_test(forward LABEL library SOURCES boards.cpp forward.cpp lookahead.cpp)
