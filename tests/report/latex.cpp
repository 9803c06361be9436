// Compiles figures with pdfLaTeX, as an author would.
#include "apps/process.hpp"
#include "samples.hpp"

#include <pursuit/analysis.hpp>
#include <pursuit/errors.hpp>
#include <pursuit/report.hpp>

#include <boost/test/unit_test.hpp>

using namespace pursuit;
using namespace report_test;
using report::Format;
using report::render;

namespace report_test {

struct Author : testing::Sandbox {
    /// The document must give one page, with no error, no missing letter and nothing over the margin.
    void compile(const std::string& document) const {
        write("paper.tex", document);
        const int status =
            run(testing::shell_word(PURSUIT_LATEX) + " -interaction=batchmode -halt-on-error paper.tex")
                .status;
        const std::string log = read("paper.log");
        BOOST_TEST_REQUIRE(status == 0, log.substr(log.size() - std::min<std::size_t>(log.size(), 2000)));
        BOOST_TEST(occurrences(log, "(1 page,") == 1U);
        BOOST_TEST(occurrences(log, "Overfull") + occurrences(log, "Missing character") == 0U);
    }

    void compile_in_article(const std::string& picture) const {
        write("figure.tikz", picture);
        compile(R"(\documentclass{article}\usepackage{tikz}
                   \begin{document}\begin{figure}\centering\input{figure.tikz}\end{figure}\end{document})");
    }
};

std::string figure_of(Format format, const NamedBoard& graph) {
    return render(format, graph, solve(graph.board, {.cops = 1}), {.cops = {0}});
}

}  // namespace report_test

BOOST_FIXTURE_TEST_SUITE(report_latex, Author)

BOOST_AUTO_TEST_CASE(awkward_and_long_names_compile) {
    compile_in_article(figure_of(Format::tikz, awkward_path()));

    NamedBoard graph = family("grid:5,6");
    graph.label = std::string(300'000, 'W') + "\n\\end{document}";
    graph.names = {
        std::string(50'000, 'm'), "Gdańsk", "«þą»", "αβγ", "😀", "caf\xe9", "^^M^^5c", "a\n\nb", "]);"};
    for (char letter = ' '; letter < '\x7f'; ++letter) {
        if (letter % 5 == 2) graph.names.emplace_back();
        graph.names.back() += letter;
    }
    graph.names.resize(graph.board.order(), "~");
    compile(figure_of(Format::tex, graph));
}

BOOST_AUTO_TEST_CASE(each_kind_of_plot_compiles_with_awkward_names) {
    write("graphs", "--family generalized-petersen:9..11,1..3 --max-cops 2 --of 'x_1 = cop_number % 7, "
                    "capture_time(cops=2)'");
    write("title", "#1 & $x^2$ \\par 東京 " + std::string(3000, 'W'));
    for (const std::string plot : {"", "--plot map", "--x x_1 --y count"}) {
        const auto outcome =
            run(R"sh(xargs pursuit report --title "$(cat title)" -o plot.tex <graphs )sh" + plot);
        compile(read("plot.tex"));
        BOOST_TEST(testing::contains(outcome.err, "undecided"));
        output("rm plot.tex");
    }
    output("pursuit report --family cycle:4..9 --y 'cop_number, cop_number(zombies)' -o plot.tikz");
    compile_in_article(read("plot.tikz"));
}

BOOST_AUTO_TEST_CASE(every_app_that_gives_csv_gives_a_tabular_that_compiles) {
    write("[#1 & $x^2_}%~\\par 東京", "a&b \\input{x}\n\\input{x} é%\n");
    const std::string tables = run(R"sh(
        latex() { pursuit "$@" --format latex; printf '\n\\noindent\n'; }
        for app in cop-number 'cop-number --explain' 'capture-time --cops 1..2' throttle stats chase; do
            latex $app ./[#1* --family cycle:4
        done
        pursuit generate cycle:28 | latex compute --of 'a_b = -n / 3, n % 2 == 0, capture_time(cops=1)' --explain
        latex compute --family path:3 --where 'n > 3'
        latex census --family torus:5..6 --family cycle:5 --max-cops 2 --summary 'max(m)' --by cop_number
        latex solve --family cycle:4 --save t_1; latex verify t_1
        printf 'Cl\nC\n' | latex cop-number
        latex compute --list)sh")
                                   .out;
    BOOST_TEST(occurrences(tables, "\\end{tabular}") == 13U);
    write("tables.tex", tables);
    compile(R"(\documentclass{article}\textwidth=2000pt\textheight=5000pt
               \begin{document}\noindent\input{tables.tex}\end{document})");
}

BOOST_AUTO_TEST_CASE(a_tabular_has_infinity_for_never_and_bounds_for_what_is_undecided) {
    BOOST_TEST(run("pursuit compute --family torus:6,6 --max-cops 2 --of 'c = cop_number, t = "
                   "capture_time(cops=1), d = -n' --format latex")
                   .out ==
               R"(\begin{tabular}{lrrrrr}
\hline
graph & $n$ & $m$ & c & t & d \\
\hline
torus:6,6 & 36 & 72 & 3 to 5 & $\infty$ & $-36$ \\
\hline
\end{tabular}
)");
}

BOOST_AUTO_TEST_CASE(a_large_figure_compiles_and_one_that_would_not_is_refused) {
    compile(figure_of(Format::tex, family("grid:70,70")));
    BOOST_CHECK_THROW(figure_of(Format::tikz, family("complete:600")), LimitExceeded);
}

BOOST_AUTO_TEST_SUITE_END()
