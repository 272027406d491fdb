package dolduk;

import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.DynamicTestInvocationContext;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.opentest4j.TestAbortedException;

/**
 * Prints which test classes skipped tests, and why, after the last test. Maven only counts the skipped tests. JUnit finds this
 * extension through {@code META-INF/services}.
 */
public final class SkipReport implements AfterEachCallback, AfterAllCallback, InvocationInterceptor {
    /** Holds the classes for each reason. JUnit closes it at the end of the run. */
    private static final class Reasons implements AutoCloseable {
        private final Map<String, Set<String>> classes = new TreeMap<>();

        synchronized void add(String reason, String testClass) {
            classes.computeIfAbsent(reason, unseen -> new TreeSet<>()).add(testClass);
        }

        @Override
        public synchronized void close() {
            classes.forEach(
                    (reason, names) -> System.out.println("Skipped in " + String.join(", ", names) + ": " + reason));
        }
    }

    @Override
    public void afterEach(ExtensionContext context) {
        context.getExecutionException().ifPresent(thrown -> note(thrown, context));
    }

    @Override
    public void afterAll(ExtensionContext context) {
        afterEach(context);
    }

    @Override
    public void interceptDynamicTest(
            Invocation<Void> invocation, DynamicTestInvocationContext test, ExtensionContext context) throws Throwable {
        try {
            invocation.proceed();
        } catch (TestAbortedException skipped) {
            note(skipped, context);
            throw skipped;
        }
    }

    private static void note(Throwable thrown, ExtensionContext context) {
        if (thrown instanceof TestAbortedException) {
            ExtensionContext owner = context;
            while (owner.getTestClass().isEmpty()) {
                owner = owner.getParent().orElseThrow();
            }
            context.getRoot()
                    .getStore(ExtensionContext.Namespace.GLOBAL)
                    .getOrComputeIfAbsent(Reasons.class, key -> new Reasons(), Reasons.class)
                    .add(
                            String.valueOf(thrown.getMessage()).replaceFirst("^(Assumption failed: )?(skipped: )?", ""),
                            owner.getRequiredTestClass().getSimpleName());
        }
    }
}
