#pragma once

#include "core/base/text.h"

#include <pugixml.hpp>

namespace amble {

/// Errors call the text `source`. It follows no reference to another file or address.
pugi::xml_document parseXml(std::string_view bytes, const std::string& source);
std::string formatXml(const pugi::xml_document& document);

/// An element's children of one name, whatever their namespace's prefix.
std::vector<pugi::xml_node> childrenNamed(pugi::xml_node parent, std::string_view name);
/// The first of them, or a null node.
pugi::xml_node childNamed(pugi::xml_node parent, std::string_view name);

/// Adds an element that holds only a value.
template <typename Value>
void addText(pugi::xml_node parent, const char* name, const Value& value) {
    parent.append_child(name).text().set(value);
}

} // namespace amble
