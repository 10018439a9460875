#pragma once

#include <QWidget>

namespace amble {

/// A widget whose content is costly, and so is brought up to date only while it shows.
class LazyView : public QWidget {
public:
    void invalidate() {
        m_stale = !isVisible();
        if (isVisible())
            refresh();
    }

protected:
    virtual void refresh() = 0;

    void showEvent(QShowEvent* /*event*/) override {
        if (std::exchange(m_stale, false))
            refresh();
    }

private:
    bool m_stale = true;
};

} // namespace amble
