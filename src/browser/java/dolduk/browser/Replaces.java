package dolduk.browser;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * In the browser, every call of the named method goes to the annotated static method instead. The static method takes
 * the same parameters, preceded by the receiver if the replaced method has one.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
@interface Replaces {
    /** Names the replaced method by its class's binary name, a full stop, and its own name or {@code <init>}. */
    String value();
}
