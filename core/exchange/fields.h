#pragma once

// What the formats' readers and writers share.

#include "core/exchange/marks.h"

namespace amble {

/// A finite number, with a point or a decimal comma.
std::optional<double> numberIn(std::string text);
/// Otherwise it is an error that starts with `where`.
double requireNumber(const std::string& text, const std::string& where);
int requireWhole(const std::string& text, const std::string& where);

bool hasExtension(const Path& file, std::initializer_list<const char*> extensions);
/// The first few thousand bytes, without the zeros that UTF-16 puts between letters.
std::string startOf(const Path& file);
/// Without folders, whichever way they are separated, and without an extension.
std::string stemOf(std::string name);

/// A text file's lines that are not blank, by number, split at semicolons, tabs, commas or spaces.
std::map<int, std::vector<std::string>> readFields(const Path& file);
std::map<int, std::vector<std::string>> fieldsOf(const std::string& text, const std::string& source);
/// The lines of a list of classes.
std::vector<std::string> readNames(const Path& file);

/// A mark's attributes as CVAT's exports name them: its labels, and its score. With `tracking`, also its track and
/// whether it is a keyframe.
Labels attributesOf(const Mark& mark, bool tracking);
/// The reverse, for one attribute.
void setAttribute(Mark& mark, const std::string& name, const std::string& value, const std::string& where);
bool isTrue(const std::string& text);

} // namespace amble
