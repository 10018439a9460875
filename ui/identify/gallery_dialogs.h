#pragma once

#include "ui/document/document.h"

namespace amble {

/// Asks who walks in each video, and queues their enrolment under the run of this name. With no videos, it first
/// asks for some.
void askWhoWalks(QWidget* parent, Document& document, const std::string& run, QStringList videos);

/// Shows a person's enrolled walks, each of which can be removed or given to someone else.
void showEnrolledWalks(QWidget* parent, Document& document, const QString& person);

} // namespace amble
