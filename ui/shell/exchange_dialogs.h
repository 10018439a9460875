#pragma once

#include "ui/document/document.h"

namespace amble {

/// Each asks for its options, and queues the work.
void askWhatToExport(QWidget* parent, Document& document);
void askWhichBoxes(QWidget* parent, Document& document);
void askWhichModel(QWidget* parent, Document& document);

} // namespace amble
