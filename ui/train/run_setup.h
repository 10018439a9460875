#pragma once

#include "ui/common/lazy_view.h"
#include "ui/document/document.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace amble {

class SettingsForm;

/// The form for a new run: recipe, split, device and settings, with an estimate of the time.
class RunSetup : public LazyView {
    Q_OBJECT

public:
    explicit RunSetup(Document& document);

protected:
    void refresh() override;

private:
    [[nodiscard]] TrainOptions options() const;
    void chooseRecipe();
    void estimate();

    Document& m_document;
    QComboBox* m_recipe;
    QLabel* m_summary;
    QComboBox* m_device;
    QSpinBox* m_seed;
    QLineEdit* m_name;
    QCheckBox* m_everything;
    SettingsForm* m_settings;
    Overrides m_changed;
    QLabel* m_estimate;
    QAction* m_start;
    QTimer m_settle;
    Worker m_worker;
};

} // namespace amble
