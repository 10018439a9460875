#pragma once

#include "core/system/files.h"

#include <QProcess>

namespace amble {

/// One of Amble's programs that use Qt's widgets, which lie beside this one; empty if it was not built.
QString siblingProgram(const QString& name);

/// Runs such a program to its end, with no display, and returns its standard output. Its failure is thrown.
std::string runSibling(const QString& name, const QStringList& arguments,
                       QProcess::ProcessChannelMode errors = QProcess::SeparateChannels);

/// Has the window's program write an HTML or PDF report of some runs; with none, of the latest finished one.
void drawReport(const Path& project, const Path& file, const std::vector<std::string>& runs,
                const std::string& galleryWhere = {});

} // namespace amble
