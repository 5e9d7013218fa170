// The features that scripts use. TypeScript says whose method or property each name is.

/** @import { Node } from "typescript/ast" */
/** @import { Checker, Symbol as Name } from "typescript/sync" */
/** @import { Use } from "./tables.js" */
import * as ast from "typescript/ast";
import { API } from "typescript/sync";
import { entryFor } from "./tables.js";

/** @type {Record<string, (node: Node) => boolean>} Syntax that came after ES2021 or late to a browser. */
const SYNTAX = {
  "classes.static.initialization_blocks": ast.isClassStaticBlockDeclaration,
  "regular_expressions.lookbehind_assertion": patternWith(/\(\?<[=!]/),
  "regular_expressions.modifier": patternWith(/\(\?[-ims]+:/),
  "builtins.RegExp.unicodeSets": patternWith(/\/\w*v\w*$/),
  "statements.import.import_attributes": ast.isImportAttributes,
  "statements.using": (node) =>
    ast.isVariableDeclarationList(node) && /^(await )?using /.test(node.getText()),
};

/**
 * @param {string[]} projects The path of each `tsconfig.json`.
 * @returns {Map<string, Use[]>} By the path of each script in them.
 */
export function usesInScripts(projects) {
  const api = new API();
  const uses = new Map();
  for (const { program, checker } of api.createSnapshot({ openProjects: projects }).getProjects()) {
    for (const path of program.getSourceFileNames().filter((it) => it.endsWith(".js"))) {
      const file = program.getSourceFile(path);
      if (file) uses.set(path, usesUnder(file, checker));
    }
  }
  api.close();
  return uses;
}

/**
 * @param {Node} node
 * @param {Checker} checker
 * @returns {Use[]}
 */
function usesUnder(node, checker) {
  const syntax = Object.keys(SYNTAX).filter((it) => SYNTAX[it](node));
  const features = [...syntax.map((it) => `javascript.${it}`), ...featuresNamedBy(node, checker)];
  if (ast.isNewExpression(node) && /^new Worker\(.*type: "module"/s.test(node.getText()))
    features.push("api.Worker.Worker.ecmascript_modules");
  const uses = features.map((feature) => ({ feature, offset: node.getStart() }));
  node.forEachChild((child) => void uses.push(...usesUnder(child, checker)));
  return uses;
}

/**
 * @param {Node} node
 * @param {Checker} checker
 * @returns {string[]} One at most.
 */
function featuresNamedBy(node, checker) {
  if (!ast.isIdentifier(node)) return [];
  const { parent, text } = node;
  const isMember = ast.isPropertyAccessExpression(parent) && parent.name === node;
  const isUnpacked = ast.isBindingElement(parent) && (parent.propertyName ?? parent.name) === node;
  const holder = isMember ? parent.expression : isUnpacked ? parent.parent : null;
  const type =
    holder &&
    checker.getApparentType(checker.getNonNullableType(checker.getTypeAtLocation(holder)));
  const name = type ? checker.getPropertyOfType(type, text) : checker.getSymbolAtLocation(node);
  if (!name || !isBuiltIn(name)) return [];
  // TypeScript may declare a member on a mixin, which the tables list under each class that has it.
  const owners = [
    name.getParent()?.name,
    type?.getSymbol()?.name,
    holder?.getText(),
    "Element",
    "HTMLElement",
  ];
  const paths = type ? owners.flatMap((owner) => pathsOf(owner ?? "", text)) : [];
  if (!type || !name.getParent())
    paths.push(`api.${text}`, `api.Window.${text}`, `javascript.builtins.${text}`);
  return paths.filter(entryFor).slice(0, 1);
}

/**
 * @param {string} owner As TypeScript names it.
 * @param {string} member
 * @returns {string[]} Where the tables may have it.
 */
function pathsOf(owner, member) {
  const name = owner
    .replace(/^Readonly|Constructor$/g, "")
    .replace(/^\w+\d+(Clamped)?Array$/, "TypedArray");
  return [
    `api.${name}.${member}`,
    `api.${name}.${member}_static`,
    `api.${name}.${member.replace(/^on(.*)/, "$1_event")}`,
    `javascript.builtins.${name}.${member}`,
    `javascript.builtins.Intl.${name}.${member}`,
  ];
}

/** @param {Name} name */
const isBuiltIn = (name) =>
  name.declarations.some(({ path }) => /\/lib\.[\w.]+\.d\.ts$/.test(path));

/**
 * @param {RegExp} part
 * @returns {(node: Node) => boolean}
 */
function patternWith(part) {
  return (node) => ast.isRegularExpressionLiteral(node) && part.test(node.text);
}
