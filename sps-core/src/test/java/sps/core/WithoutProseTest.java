package sps.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import org.assertj.core.api.ThrowingConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sps.core.rules.Rules;

/** What is stored means the same in an engine that has no prose reader at all, so no word that it learns can matter. */
class WithoutProseTest {
    @TempDir
    Path home;

    /** Loads the engine and its tests anew, but for the prose reader. */
    private static final class WithoutProse extends ClassLoader {
        WithoutProse() {
            super(WithoutProseTest.class.getClassLoader());
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (name.startsWith("sps.core.rules.prose.")) {
                throw new ClassNotFoundException(name);
            }
            Class<?> loaded = name.startsWith("sps.") ? findLoadedClass(name) : super.loadClass(name, resolve);
            return loaded != null ? loaded : define(name);
        }

        private Class<?> define(String name) throws ClassNotFoundException {
            try (InputStream in = getResourceAsStream(name.replace('.', '/') + ".class")) {
                byte[] bytes = in.readAllBytes();
                return defineClass(name, bytes, 0, bytes.length);
            } catch (IOException e) {
                throw new ClassNotFoundException(name, e);
            }
        }
    }

    /** Runs inside that loader. */
    public static final class EveryFixture implements ThrowingConsumer<Path> {
        @Override
        public void acceptThrows(Path home) throws IOException {
            assertThatThrownBy(() -> Rules.parse("Owl eats Frog\nFrog eats Moth\nMoth dazzles Owl"))
                    .isInstanceOf(NoClassDefFoundError.class);
            assertThat(Rules.builtInNames().stream().map(Rules::named)).hasSize(4);
            ReleasedDataTest released = new ReleasedDataTest();
            for (ReleasedDataTest.Table table : ReleasedDataTest.tables()) {
                released.aTableKeepsItsTextAndItsTextKeepsItsMeaning(table);
                released.savedTextResumesAtItsScoreAndIsWonByTheSameShape(table);
            }
            released.theJournalOpensWhole(home);
            released.aLaterPlayerOfASeededEveningMeetsTheShapesThatWereToCome(home);
            ReleaseOneTwoTest later = new ReleaseOneTwoTest();
            later.journalTwoOpensWhole(home);
            later.savedTextTwoResumes();
            later.savedTablesOpen();
        }
    }

    @Test
    @SuppressWarnings("unchecked")
    void everyFixtureMeansTheSame() throws ReflectiveOperationException {
        Class<?> fixtures = new WithoutProse().loadClass(EveryFixture.class.getName());

        assertThat(home)
                .satisfies((ThrowingConsumer<Path>) fixtures.getConstructor().newInstance());
    }
}
