#include "core/methods/resources.h"

#include "core/system/files.h"

#include <QDir>

namespace amble {

std::string resourceText(const std::string& path) {
    return readFile(toPath(":/" + path));
}

std::vector<std::string> resourceNames(const std::string& folder) {
    std::vector<std::string> names;
    for (const QFileInfo& file : QDir(QString::fromStdString(":/" + folder)).entryInfoList(QDir::Files))
        names.push_back(file.completeBaseName().toStdString());
    std::ranges::sort(names, naturalLess);
    return names;
}

} // namespace amble
