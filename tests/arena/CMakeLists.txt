pursuit_test(arena LABEL library
    SOURCES agreement.cpp explanations.cpp known_values.cpp limits.cpp minimax.cpp own_games.cpp parts.cpp
            policies.cpp strategies.cpp ../solver/boards.cpp
    LIBRARIES pursuit::io)
