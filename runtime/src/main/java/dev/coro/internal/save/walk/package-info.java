/** Visits every object that a save or a snapshot reaches, and decides what each is saved as. */
package dev.coro.internal.save.walk;
