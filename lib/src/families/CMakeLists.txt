target_sources(pursuit PRIVATE
    classic.cpp combinations.cpp drawing.cpp edits.cpp families.cpp finite_geometry.cpp given.cpp named.cpp
    operations.cpp parser.cpp plan.cpp random.cpp subsets.cpp table.cpp term.cpp)
