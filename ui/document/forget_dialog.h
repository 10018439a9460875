#pragma once

#include "ui/document/document.h"

namespace amble {

/// Asks which person to erase from the project, and has them forgotten. `person` is offered first.
void askWhomToForget(QWidget* parent, Document& document, const QString& person = {});

} // namespace amble
