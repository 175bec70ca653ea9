package campominado;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/**
 * Starts each Java program that the grader plays, and tells us where it went wrong. The build
 * points the usual calls for the time and for chance here, where they depend only on the game.
 */
public final class Host {
    private static final Random CHANCE =
            new Random(Long.parseLong(System.getenv("CAMPO_MINADO_GAME")) * 0x9e3779b97f4a7c15L);
    private static final Thread MAIN = Thread.currentThread();
    private static long milliseconds = 1_700_000_000_000L + CHANCE.nextInt(100_000_000) * 997L;

    private Host() {}

    /** The first argument is the student's class. */
    public static void main(String[] arguments) throws ReflectiveOperationException {
        try {
            start(Class.forName(arguments[0]));
        } catch (InvocationTargetException | ExceptionInInitializerError wrapper) {
            note(wrapper.getCause());
            System.exit(1);
        }
    }

    /** Since Java 25, main needs no arguments and need not be static. */
    private static void start(Class<?> program) throws ReflectiveOperationException {
        Method main;
        try {
            main = program.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException missing) {
            main = program.getDeclaredMethod("main");
        }
        main.setAccessible(true);
        Object self = null;
        if (!Modifier.isStatic(main.getModifiers())) {
            java.lang.reflect.Constructor<?> constructor = program.getDeclaredConstructor();
            constructor.setAccessible(true);
            self = constructor.newInstance();
        }
        main.invoke(self, main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
    }

    /** Writes a note in a sequence that no terminal shows. See program/notes.rs. */
    private static void note(Throwable error) {
        StackTraceElement[] stack = error.getStackTrace();
        // Where a stack overflows is a matter of luck, and the call that repeats is not.
        boolean isEndless = error instanceof StackOverflowError;
        StackTraceElement place = null;
        for (int i = isEndless ? stack.length / 2 : 0; i < stack.length; i++) {
            boolean isOwn = !stack[i].getClassName().matches("(java|javax|jdk|sun|campominado)\\..*");
            if (isOwn && (place == null || isEndless && stack[i].getLineNumber() < place.getLineNumber())) {
                place = stack[i];
            }
        }
        String where = place == null ? "\t0" : place.getFileName() + "\t" + place.getLineNumber();
        String message = error.getMessage() == null ? "" : error.getMessage().replaceAll("\\s+", " ");
        String name = error.getClass().getSimpleName();
        System.out.flush();
        System.err.print("\033_campo-minado\tthrown\t" + where + "\t" + name + "\t" + message + "\033\\");
    }

    public static long seed() {
        return CHANCE.nextLong();
    }

    public static double random() {
        return CHANCE.nextDouble();
    }

    /** Each reading moves the clock, so that a loop which waits for it ends. */
    public static long currentTimeMillis() {
        return ++milliseconds;
    }

    public static long nanoTime() {
        return currentTimeMillis() * 1_000_003;
    }

    /** A timer in a thread of its own really waits, since it would otherwise spin. */
    public static void sleep(long wait) throws InterruptedException {
        if (Thread.currentThread() == MAIN) {
            milliseconds += wait;
        } else {
            Thread.sleep(wait);
        }
    }

    public static void shuffle(List<?> list) {
        Collections.shuffle(list, CHANCE);
    }

    public static void shuffle(List<?> list, Random random) {
        Collections.shuffle(list, random);
    }
}
