pursuit_test(analysis LABEL library
    SOURCES ../solver/boards.cpp bounds.cpp cop_number_search.cpp graph_invariants.cpp knowledge.cpp limits.cpp
            tester.cpp)
