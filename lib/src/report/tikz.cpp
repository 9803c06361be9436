// Writes a scene as a tikzpicture. Each colour is defined once at the top, where an author can change it, and
// text is scaled rather than resized, so that any font will do. TeX holds a whole picture in a memory of
// fixed size, so shapes of one look share a path, and text too small to read is left out.
#include "report/scene.hpp"

#include <pursuit/errors.hpp>
#include <pursuit/report.hpp>
#include <pursuit/version.hpp>

#include <fmt/format.h>

#include <array>
#include <set>

namespace pursuit::report::detail {
namespace {

/// Words of TeX's main memory, which is five million in TeX Live: what a picture may take, and what its parts
/// do.
constexpr std::size_t most_tex_words = 2'800'000;
constexpr std::size_t words_a_path = 170;
constexpr std::size_t words_a_point = 28;
constexpr std::size_t words_a_label = 420;

/// A disc of a smaller radius, in points, is written as a square, which takes a third of the memory.
constexpr double largest_speck = 1.6;

/// pdfLaTeX stops at a character that it has no definition or no glyph for. This prints its number instead.
constexpr std::string_view character_macro =
    R"(\def\pursuitchar#1#2{{\def\TextSymbolUnavailable##1{[U+#2]}%)"
    "\n"
    R"(  \ifdefined\Umathcode#1\else\ifcsname u8:\detokenize{#1}\endcsname#1\else[U+#2]\fi\fi}})"
    "\n";

/// The picture is as wide as the 345 pt of an article's text, unless its letters would be larger than those.
double points_a_pixel(const Box& box) {
    constexpr double tallest_page = 5000;
    return std::min({0.66, 345 / std::max(box.width(), 1.0), tallest_page / std::max(box.height(), 1.0)});
}

std::string tex_character(char32_t character) {
    const auto letter = static_cast<char>(character);
    switch (character) {
    case '#':
    case '%':
    case '&':
    case '_':
    case '{':
    case '}': return {'\\', letter};
    case '$': return R"({\char36})";
    case '\\': return R"(\textbackslash{})";
    case '^': return R"(\textasciicircum{})";
    case '~': return R"(\textasciitilde{})";
    case '<': return R"(\textless{})";
    case '>': return R"(\textgreater{})";
    case '|': return R"(\textbar{})";
    case '"': return R"(\texttt{\char34})";
    // These would join a neighbour in a ligature.
    case '-':
    case '\'':
    case '!':
    case '?':
    case '`': return {letter, '{', '}'};
    // The signs that our own figures use.
    case U'–': return "--{}";
    case U'…': return R"(\dots{})";
    case U'−': return "$-$";
    case U'±': return R"($\pm$)";
    case U'∞': return R"($\infty$)";
    case U'≤': return R"($\le$)";
    case U'≥': return R"($\ge$)";
    default:
        if (character < 0x80) return {letter};
        return fmt::format(R"(\pursuitchar{{{}}}{{{:04X}}})", to_utf8({&character, 1}),
                           static_cast<std::uint32_t>(character));
    }
}

class TikzWriter {
public:
    explicit TikzWriter(double scale) : scale_(scale) {}

    void operator()(const Disc& disc) {
        constexpr std::size_t points_a_circle = 15;
        if (disc.radius * scale_ < largest_speck) {
            (*this)(regular_polygon(disc.centre, 1.25 * disc.radius, 4, std::numbers::pi / 4, disc.paint));
            return;
        }
        add_path(disc.paint, fmt::format("{} circle[radius={:.2f}]", point(disc.centre), disc.radius),
                 points_a_circle);
    }

    void operator()(const Polyline& line) {
        std::string corners;
        for (std::size_t corner = 0; corner < line.corners.size(); ++corner)
            corners += (corner == 0       ? ""
                        : corner % 8 == 0 ? "\n  -- "
                                          : " -- ") +
                       point(line.corners[corner]);
        add_path(line.paint, corners + (line.paint.fill ? " -- cycle" : ""), line.corners.size());
    }

    void operator()(const Curve& curve) {
        // TikZ's curves are cubic: the same curve has its controls two thirds of the way to the one.
        add_path(curve.paint,
                 fmt::format("{} .. controls {} and {} .. {}", point(curve.from),
                             point((curve.from + 2.0 * curve.control) / 3.0),
                             point((curve.to + 2.0 * curve.control) / 3.0), point(curve.to)),
                 4);
    }

    void operator()(const Label& label) {
        constexpr std::array anchors{"base west", "base", "base east"};
        constexpr double least_readable_points = 2;
        if (label.size * scale_ < least_readable_points) return;
        std::string text;
        for (const char32_t character : printable(label.text)) text += tex_character(character);
        body_ += fmt::format("\\node[anchor={},text={},scale={:.3f}{}] at {} {{{}}};\n",
                             anchors[static_cast<std::size_t>(label.anchor)], name(label.colour),
                             label.size * scale_ / 10, label.upwards ? ",rotate=90" : "",
                             point(label.baseline()), text);
        words_ += words_a_label + label.text.size();
        open_.reset();
    }

    std::size_t tex_words() const { return words_; }

    std::string picture(const Box& box) const {
        std::string definitions(body_.find("\\pursuitchar") == std::string::npos ? "" : character_macro);
        for (const Colour colour : colours_)
            definitions += fmt::format("\\definecolor{{c{0:06X}}}{{HTML}}{{{0:06X}}}\n", colour);
        return fmt::format("\\begin{{tikzpicture}}[x={0:.4f}pt,y=-{0:.4f}pt,inner sep=0pt,line join=round,"
                           "font=\\fontsize{{10}}{{12}}\\selectfont]\n"
                           "{1}\\useasboundingbox {2} rectangle {3};\n{4}\\end{{tikzpicture}}\n",
                           scale_, definitions, point(box.corner()), point({box.right, box.bottom}), body_);
    }

private:
    static std::string point(Vec2 at) { return fmt::format("({:.2f},{:.2f})", at.real(), at.imag()); }

    std::string name(Colour colour) {
        colours_.insert(colour);
        return fmt::format("c{:06X}", colour);
    }

    void add_path(const Paint& paint, const std::string& outline, std::size_t points) {
        constexpr std::size_t most_shared = 40;  // TikZ slows down on longer paths.
        words_ += words_a_point * points;
        if (open_ == paint && ++shared_ % most_shared != 0) {
            body_.insert(body_.size() - 2, "\n  " + outline);
            return;
        }
        const double width = paint.width * scale_;
        std::string options;
        if (paint.fill) options += ",fill=" + name(*paint.fill);
        if (paint.stroke) options += fmt::format(",draw={},line width={:.2f}pt", name(*paint.stroke), width);
        if (paint.dashed)
            options += fmt::format(",dash pattern=on {:.2f}pt off {:.2f}pt", std::max(3 * width, 0.03),
                                   std::max(2 * width, 0.02));
        body_ += fmt::format("\\path[{}] {};\n", options.erase(0, 1), outline);
        words_ += words_a_path;
        open_ = paint;
    }

    double scale_;
    std::string body_;
    std::set<Colour> colours_;
    std::optional<Paint> open_;  ///< Of the path that ends `body_`, if one does.
    std::size_t shared_ = 0;
    std::size_t words_ = 0;
};

}  // namespace

std::string to_tikz(const Scene& scene, const Budget& budget) {
    const std::string title = shortened(scene.title, 1, 100);
    TikzWriter writer(points_a_pixel(scene.box));
    for (const Shape& shape : scene.shapes) {
        budget.spend(64);
        std::visit(writer, shape);
        if (writer.tex_words() > most_tex_words)
            throw LimitExceeded(Limit::size,
                                fmt::format("{}: a picture of {} shapes would overflow TeX's memory; "
                                            "write it as .svg, and convert that to PDF",
                                            title, grouped(scene.shapes.size())));
    }
    return fmt::format("% {}\n% Made by pursuit {}.\n{}", title, version(), writer.picture(scene.box));
}

std::string to_latex(const Scene& scene, const Budget& budget) {
    const double scale = points_a_pixel(scene.box);
    return fmt::format("\\documentclass{{article}}\n"
                       "\\usepackage[paperwidth={:.0f}pt,paperheight={:.0f}pt,margin=4pt]{{geometry}}\n"
                       "\\usepackage{{tikz}}\n"
                       "\\pagestyle{{empty}}\n"
                       "\\begin{{document}}\n"
                       "\\noindent\n"
                       "{}"
                       "\\end{{document}}\n",
                       scene.box.width() * scale + 10, scene.box.height() * scale + 10,
                       to_tikz(scene, budget));
}

}  // namespace pursuit::report::detail

std::string pursuit::report::latex_text(std::string_view text) {
    constexpr double most_ems = 1000;  // TeX measures nothing over 16,383 pt.
    std::string tex;
    for (const char32_t character : detail::printable(detail::shortened(text, 1, most_ems)))
        tex += detail::tex_character(character);
    // After \\ these would be its argument.
    if (const auto first = tex.find_first_not_of(' ');
        first != std::string::npos && (tex[first] == '[' || tex[first] == '*'))
        tex.insert(0, "{}");
    if (tex.find("\\pursuitchar") == std::string::npos) return tex;
    return std::string(detail::character_macro) + tex;
}
