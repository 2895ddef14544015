package sps.cli;

import java.lang.reflect.Field;
import sps.cli.play.PlayCommand;
import sps.core.game.Game;
import sps.core.play.ChoiceSource;

/** While picocli starts, does on a second core what is slow only the first time. It saves about a tenth of a start. */
final class HeadStart implements Runnable {
    @Override
    @SuppressWarnings("ReturnValueIgnored")
    public void run() {
        // Java generates a class for each kind of annotation that is read.
        PlayCommand.class.getAnnotations();
        for (Field mixin : PlayCommand.class.getDeclaredFields()) {
            mixin.getAnnotations();
        }
        Game.classic();
        ChoiceSource.freshSeed();
    }
}
