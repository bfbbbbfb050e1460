import { addToGroup } from '@fl/core/internal';

/** A local, a parameter, or a name that `global` declares. */
export interface Variable {
  /** `*` for the declaration of all other globals. */
  name: string;
  /** Where it is declared. */
  node: number;
  isGlobal: boolean;
  /** What makes it read-only, if it is. */
  fixedAs?: 'constant' | 'loop variable' | undefined;
  /** The expressions and function bodies that it is given. */
  values: number[];
  /** Whether it is assigned to after its declaration. */
  isChanged: boolean;
}

/** The variables in scope at one point of a script. */
export class Scopes {
  readonly active: Variable[] = [];
  readonly #byName = new Map<string, Variable[]>();
  #declaredGlobals = 0;

  /** After one `global` declaration, every global needs one. */
  get needsDeclarations(): boolean {
    return this.#declaredGlobals > 0;
  }

  find(name: string): Variable | undefined {
    return this.#byName.get(name)?.at(-1);
  }

  add(variable: Variable): void {
    addToGroup(this.#byName, variable.name, variable);
    this.active.push(variable);
    if (variable.isGlobal) this.#declaredGlobals++;
  }

  /** Ends the scope of all but the first `count` variables. */
  keep(count: number): void {
    for (const variable of this.active.splice(count)) {
      this.#byName.get(variable.name)?.pop();
      if (variable.isGlobal) this.#declaredGlobals--;
    }
  }
}
