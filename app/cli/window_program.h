#pragma once

#include <QProcess>

namespace amble {

/// One of Amble's programs that use Qt's widgets, which lie beside this one; empty if it was not built.
QString siblingProgram(const QString& name);

/// Runs such a program to its end, with no display, and returns its standard output. Its failure is thrown.
std::string runSibling(const QString& name, const QStringList& arguments,
                       QProcess::ProcessChannelMode errors = QProcess::SeparateChannels);

} // namespace amble
