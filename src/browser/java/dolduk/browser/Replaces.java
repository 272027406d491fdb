package dolduk.browser;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * In the browser, every call of the named method goes to the annotated static method instead.
 * That takes the same parameters, after the receiver if there is one.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
@interface Replaces {
    /** Names the replaced method by its class's binary name, a full stop, and its own name or {@code <init>}. */
    String value();
}
