// The one place where bytes become text. ICU reads the byte-order mark and converts to UTF-8. UTF-8 itself
// is passed on unchecked, so that a stray byte spoils only the name or the line that holds it.
#include "io/parsers.hpp"
#include "io/text.hpp"

#include <unicode/ucnv.h>
#include <unicode/unistr.h>
#include <unicode/utf8.h>

namespace pursuit::io::detail {
namespace {

class Decoder {
public:
    Decoder(Pull source, std::string name, const std::string& encoding)
        : source_(std::move(source)), name_(std::move(name)), encoding_(encoding) {
        if (encoding.empty()) return;
        UErrorCode status = U_ZERO_ERROR;
        from_.adoptInstead(ucnv_open(encoding.c_str(), &status));
        ucnv_setToUCallBack(from_.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
        if (status > U_ZERO_ERROR)
            Place{name_}.fail("the `encoding` {} is not known; name one such as windows-1252 or utf-16le",
                              excerpt(encoding));
    }

    std::size_t read(char* into, std::size_t room) {
        while (ready_.empty() && !ended_) {
            const std::string_view bytes(into, source_(into, room));
            ended_ = bytes.empty();
            if (from_.isValid()) convert(bytes);
            else if (held_.empty() && is_ascii(bytes)) return bytes.size();
            else held_ += bytes;
            auto whole = static_cast<std::int32_t>(held_.size());
            if (!ended_) U8_TRUNCATE_IF_INCOMPLETE(held_.data(), 0, whole);
            ready_ = as_it_looks(std::string_view(held_).substr(0, static_cast<std::size_t>(whole)));
            held_.erase(0, static_cast<std::size_t>(whole));
        }
        const std::size_t count = ready_.copy(into, room);
        ready_.erase(0, count);
        return count;
    }

private:
    Pull source_;
    std::string name_;
    std::string encoding_;
    icu::LocalUConverterPointer from_;
    std::string held_;  ///< The start of a character whose end has not arrived.
    std::string ready_;
    bool ended_ = false;

    void convert(std::string_view bytes) {
        std::u16string wide(4 * bytes.size() + 64, 0);  // No byte stands for more than two characters.
        const char* next = bytes.data();
        char16_t* end = wide.data();
        UErrorCode status = U_ZERO_ERROR;
        ucnv_toUnicode(from_.getAlias(), &end, end + wide.size(), &next, next + bytes.size(), nullptr,
                       static_cast<UBool>(ended_), &status);
        if (status > U_ZERO_ERROR)
            Place{name_}.fail("the text is cut off, or is not {}; name its own with `encoding`",
                              excerpt(encoding_));
        icu::UnicodeString(wide.data(), static_cast<std::int32_t>(end - wide.data())).toUTF8String(held_);
    }
};

}  // namespace

void decode(Input& input, std::string encoding) {
    UErrorCode status = U_ZERO_ERROR;
    const auto head = input.buffered().substr(0, 4);
    if (const char* marked = ucnv_detectUnicodeSignature(head.data(), static_cast<std::int32_t>(head.size()),
                                                         nullptr, &status))
        encoding = marked;
    input.pass_through([&](Pull source) -> Pull {
        return [decoder = std::make_shared<Decoder>(std::move(source), input.name(), encoding)](
                   char* into, std::size_t room) { return decoder->read(into, room); };
    });
}

}  // namespace pursuit::io::detail
