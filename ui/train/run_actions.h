#pragma once

#include "ui/document/run_list.h"

namespace amble {

/// A button with a menu that renames, deletes or exports the list's current run. The list gets the same on a right
/// click, and the actions become those of `page`.
QWidget* makeRunMenu(QWidget* page, Document& document, RunList& runs);

} // namespace amble
