#pragma once

#include "core/project/table.h"
#include "ui/common/figure.h"

namespace amble {

/// Asks where to save, among `types` such as "PNG (*.png)". Empty if the user cancels.
QString askWhereToSave(QWidget* parent, const QString& name, const QStringList& types);

/// Asks for its title and size, and then where to save it.
void exportFigure(Figure& figure, const QString& name);
void exportTable(QWidget* parent, const std::vector<Row>& rows, const QString& name);

} // namespace amble
