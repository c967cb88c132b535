/** What the game has said about its classes: which are allowed, external, adapted or renamed. */
package dev.coro.internal.save.settings;
