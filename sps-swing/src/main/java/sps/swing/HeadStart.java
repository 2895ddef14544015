package sps.swing;

import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.ui.FlatButtonUI;
import com.formdev.flatlaf.ui.FlatComboBoxUI;
import com.formdev.flatlaf.ui.FlatLabelUI;
import com.formdev.flatlaf.ui.FlatListUI;
import com.formdev.flatlaf.ui.FlatRootPaneUI;
import com.formdev.flatlaf.ui.FlatScrollBarUI;
import com.formdev.flatlaf.ui.FlatScrollPaneUI;
import com.formdev.flatlaf.ui.FlatTextFieldUI;
import com.formdev.flatlaf.ui.FlatUIUtils;
import java.util.List;
import java.util.function.BooleanSupplier;
import sps.swing.art.Hand;
import sps.swing.widget.Controls;

/** Spends a wait at start-up on loading the first screen's classes, which the event thread would have to do later. */
final class HeadStart {
    private HeadStart() {}

    @SuppressWarnings("ReturnValueIgnored")
    static void until(BooleanSupplier waitIsOver) {
        for (Class<?> type : List.of(
                FlatLaf.class,
                FlatUIUtils.class,
                WindowContent.class,
                FlatComboBoxUI.class,
                FlatTextFieldUI.class,
                FlatButtonUI.class,
                FlatRootPaneUI.class,
                FlatScrollPaneUI.class,
                FlatScrollBarUI.class,
                FlatListUI.class,
                FlatLabelUI.class,
                Hand.class,
                Controls.class)) {
            if (waitIsOver.getAsBoolean()) {
                return;
            }
            // Links and verifies the class, but runs none of its code, so it is safe off the event thread.
            type.getDeclaredConstructors();
        }
    }
}
