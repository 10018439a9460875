#include "ui/dataset/import_dialog.h"

#include "core/system/files.h"
#include "ui/common/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

#include <set>

namespace amble {

ImportDialog::ImportDialog(QWidget* parent, const QStringList& paths)
    : QDialog(parent), m_sources(makeLabel({}, "hint")),
      m_pattern(named(new QLineEdit, "pattern", tr("Name pattern"))),
      m_layout(named(new QComboBox, "layout", tr("Layout of a known data set"))),
      m_table(named(new QLineEdit, "labelTable", tr("Label table"))),
      m_fps(named(new QDoubleSpinBox, "fps", tr("True frame rate"))),
      m_preview(makeTable("importPreview", tr("Labels that the videos will get"))),
      m_notes(named(makeLabel({}, "warning"), "importNotes", tr("Notes"))),
      m_extract(named(new QCheckBox(tr("Then find the walks")), "thenExtract", tr("Then find the walks"))),
      m_import(makeButton(
          tr("Import"), "confirmImport",
          [this] {
              emit chosen(m_plan, m_extract->isChecked());
              accept();
          },
          "primary")) {
    setWindowTitle(tr("Import videos"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(760, 560);
    m_extract->setChecked(true);
    fill(this,
         column({makeForm(),
                 {m_preview, 1},
                 m_notes,
                 row({m_extract, nullptr, makeButton(tr("Cancel"), "cancel", [this] { reject(); }), m_import})},
                12));
    m_import->setDefault(true);
    m_pattern->setFocus();
    connect(m_pattern, &QLineEdit::textChanged, this, &ImportDialog::preview);
    connect(m_table, &QLineEdit::textChanged, this, &ImportDialog::preview);
    connect(m_layout, &QComboBox::currentIndexChanged, this, &ImportDialog::preview);
    connect(m_fps, &QDoubleSpinBox::valueChanged, this, &ImportDialog::preview);
    connect(&m_worker, &Worker::failed, this, [this](const QString& message) {
        m_notes->setText(message);
        m_notes->show();
    });
    add(paths);
}

QWidget* ImportDialog::makeForm() {
    m_pattern->setPlaceholderText(tr("For example {person}_{view}* for ada_090_take2.mp4"));
    m_table->setPlaceholderText(tr("CSV, TSV or xlsx, with a column named video"));
    m_layout->addItems(QStringList(tr("Recognise it")) + qs(layoutNames()));
    m_fps->setRange(0, maxFrameRate);
    m_fps->setSpecialValueText(tr("As the file, seqinfo.ini or the layout says; else 25"));
    QPushButton* files = makeButton(tr("Add videos…"), "addFiles",
                                    [this] { add(QFileDialog::getOpenFileNames(this, tr("Add videos"))); });
    QPushButton* folder = makeButton(tr("Add a folder…"), "addFolder", [this] {
        add({QFileDialog::getExistingDirectory(this, tr("Add a folder"))});
    });
    QPushButton* table = makeButton(tr("Choose…"), "chooseTable", [this] {
        add({QFileDialog::getOpenFileName(this, tr("Label table"), {}, tr("Tables (*.csv *.tsv *.xlsx)"))});
    });
    auto* widget = new QWidget;
    auto* form = new QFormLayout(widget);
    form->setContentsMargins({});
    form->addRow(row({files, folder, {m_sources, 1}}));
    form->addRow(tr("Labels from names"), m_pattern);
    form->addRow(tr("Labels from a table"), row({m_table, table}));
    form->addRow(tr("Known data set"), m_layout);
    form->addRow(tr("Frame rate"), m_fps);
    return widget;
}

void ImportDialog::add(const QStringList& paths) {
    for (const QString& path : paths) {
        if (QStringList{"csv", "tsv", "xlsx"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive))
            m_table->setText(path);
        else if (!path.isEmpty())
            m_paths.push_back(fromQt(path));
    }
    preview();
}

void ImportDialog::preview() {
    m_import->setEnabled(false);
    ImportOptions options{m_paths, m_pattern->text().trimmed().toStdString(),
                          m_layout->currentIndex() > 0 ? m_layout->currentText().toStdString() : "",
                          fromQt(m_table->text().trimmed())};
    if (m_fps->value() > 0)
        options.fps = m_fps->value();
    m_worker.run([options](Progress& progress) { return planImport(options, progress); },
                 [this](ImportPlan plan) { present(std::move(plan)); });
}

void ImportDialog::present(ImportPlan plan) {
    m_plan = std::move(plan);
    std::set<std::string> names;
    for (const auto& item : m_plan.items)
        for (const auto& [name, value] : item.labels)
            names.insert(name);
    std::vector<Row> rows{{tr("Video").toStdString()}};
    rows[0].insert(rows[0].end(), names.begin(), names.end());
    for (const auto& [source, labels, stretches] : m_plan.items)
        std::ranges::transform(names, std::back_inserter(rows.emplace_back(Row{source.name})),
                               [&](const std::string& name) { return labelOf(labels, name); });
    showRows(m_preview, rows);
    m_sources->setText(m_paths.empty()
                           ? tr("Add videos, archives, or folders that hold videos, frames or silhouettes.")
                           : tr("%n video(s) found", nullptr, int(m_plan.items.size())));
    const QStringList notes = qs(m_plan.problems) + qs(m_plan.notes);
    m_notes->setText(notes.join('\n').left(600));
    m_notes->setVisible(!notes.isEmpty());
    m_import->setEnabled(!m_plan.items.empty());
}

} // namespace amble
