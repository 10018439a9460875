#include "core/system/xml.h"

#include "core/base/error.h"

#include <algorithm>
#include <sstream>

namespace amble {

pugi::xml_document parseXml(std::string_view bytes, const std::string& source) {
    pugi::xml_document document;
    if (const auto result =
            document.load_buffer(bytes.data(), bytes.size(), pugi::parse_default | pugi::parse_ws_pcdata_single);
        !result)
        throw Error(Fault::BadInput, "{}, line {}: it is not sound XML: {}.", source,
                    1 + std::ranges::count(bytes.substr(0, result.offset), '\n'), result.description());
    return document;
}

std::string formatXml(const pugi::xml_document& document) {
    std::ostringstream text;
    document.save(text, "  ");
    return text.str();
}

std::vector<pugi::xml_node> childrenNamed(pugi::xml_node parent, std::string_view name) {
    std::vector<pugi::xml_node> children;
    for (const pugi::xml_node child : parent.children())
        if (const std::string_view whole = child.name(); whole.substr(whole.find(':') + 1) == name)
            children.push_back(child);
    return children;
}

pugi::xml_node childNamed(pugi::xml_node parent, std::string_view name) {
    const auto children = childrenNamed(parent, name);
    return children.empty() ? pugi::xml_node() : children.front();
}

} // namespace amble
