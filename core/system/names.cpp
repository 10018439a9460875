#include "core/system/names.h"

#include <QRegularExpression>

namespace amble {
namespace {

QString normal(std::string_view text) {
    return QString::fromUtf8(text).normalized(QString::NormalizationForm_C).simplified();
}

QRegularExpression patternOf(std::string_view name) {
    const QString plain = normal(name);
    if (plain.isEmpty())
        return QRegularExpression("(?!)");
    QStringList words = plain.split(' ');
    for (QString& word : words)
        word = QRegularExpression::escape(word);
    // Ada is in Ada2 and not in Adam; 007 is in p007 and not in 0071. Scripts without letter case have no spaces.
    const auto continuing = [](QChar end) { return QString(end.isDigit() ? R"(\d)" : R"([\p{Lu}\p{Ll}])"); };
    return QRegularExpression("(?<!" + continuing(plain.front()) + ")" + words.join("[ _.-]*") + "(?!" +
                                  continuing(plain.back()) + ")",
                              QRegularExpression::CaseInsensitiveOption);
}

} // namespace

std::string normalName(std::string_view text) {
    return normal(text).toStdString();
}

bool mentions(std::string_view text, std::string_view name) {
    // Forgetting asks of every path in a project, and compiling takes far longer than matching.
    thread_local std::pair<std::string, QRegularExpression> last{"", patternOf("")};
    if (last.first != name)
        last = {std::string(name), patternOf(name)};
    return normal(text).contains(last.second);
}

std::string withoutMentions(std::string_view text, std::string_view name, std::string_view instead) {
    if (!mentions(text, name))
        return std::string(text);
    return normal(text).replace(patternOf(name), QString::fromUtf8(instead)).toStdString();
}

} // namespace amble
